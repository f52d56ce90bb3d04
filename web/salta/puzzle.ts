import type { Puzzle } from '../shell/puzzle';
import { Cover } from './Cover';
import { game } from './game/mode';
import { match } from './match/mode';
import './salta.css';
import { think } from './think/mode';

export const salta: Puzzle = {
  name: 'salta',
  title: 'Salta',
  tagline: 'Race an opponent that knows when to stop thinking. A board game from 1899.',
  Cover,
  modes: [game, think, match],
};
