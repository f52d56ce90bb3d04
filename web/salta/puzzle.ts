import type { Puzzle } from '../shell/puzzle';
import { Cover } from './Cover';
import { game } from './game/mode';
import { match } from './match/mode';
import './salta.css';
import { think } from './think/mode';

export const salta: Puzzle = {
  name: 'salta',
  title: 'Salta',
  tagline: 'A board game from 1899, against an engine that knows when to stop.',
  Cover,
  modes: [game, think, match],
};
