import type { Contents } from '../shell/puzzle';
import { raceMode } from '../shell/race/mode';
import { Gallery } from '../shell/state/gallery';
import { advisor } from './advisor/mode';
import './dice.css';
import { duel } from './duel/mode';
import { memo } from './memo/mode';
import { play } from './play/mode';
import { table } from './table/mode';

export { lesson } from './lesson';

export const modes: Contents['modes'] = [
  memo,
  advisor,
  play,
  duel,
  table,
  raceMode('dice race', 'Race'),
];

export const gallery = new Gallery(
  import.meta.glob('../../examples/dice/*', { eager: true, query: '?raw', import: 'default' }),
);
