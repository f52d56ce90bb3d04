import type { Contents } from '../shell/puzzle';
import { raceMode } from '../shell/race/mode';
import { Gallery } from '../shell/state/gallery';
import { game } from './game/mode';
import { match } from './match/mode';
import './salta.css';
import { think } from './think/mode';

export { lesson } from './lesson';

export const modes: Contents['modes'] = [game, think, match, raceMode('salta race', 'Race')];

export const gallery = new Gallery(
  import.meta.glob('../../examples/salta/*', { eager: true, query: '?raw', import: 'default' }),
);
