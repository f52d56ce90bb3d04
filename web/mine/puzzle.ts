import type { Puzzle } from '../shell/puzzle';
import { checkPuzzle, generate } from './blocks/modes';
import { Cover } from './Cover';
import { check } from './check/mode';
import { drive } from './drive/mode';
import { folder } from './folder/mode';
import { solve } from './solve/mode';
import { spend } from './spend/mode';

export const mine: Puzzle = {
  name: 'mine',
  title: 'Mines',
  tagline: 'Robots wrap a whole mine in the fewest steps. ICFP Contest 2019.',
  Cover,
  modes: [solve, check, drive, folder, generate, checkPuzzle, spend],
};
