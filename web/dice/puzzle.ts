import type { Puzzle } from '../shell/puzzle';
import { advisor } from './advisor/mode';
import { Cover } from './Cover';
import './dice.css';
import { duel } from './duel/mode';
import { memo } from './memo/mode';
import { play } from './play/mode';
import { table } from './table/mode';

export const dice: Puzzle = {
  name: 'dice',
  title: 'Dice',
  tagline: 'See a cache fold a huge tree, then get perfect advice at Martian Dice.',
  Cover,
  modes: [memo, advisor, play, duel, table],
};
