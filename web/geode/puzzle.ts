import './geode.css';
import './rules.css';
import './sheets.css';
import type { Contents } from '../shell/puzzle';
import { raceMode } from '../shell/race/mode';
import { Gallery } from '../shell/state/gallery';
import { audit } from './audit/mode';
import { diagnose } from './diagnose/mode';
import { check, play } from './game/modes';
import { solve } from './solve/mode';

export { lesson } from './lesson';

export const modes: Contents['modes'] = [
  solve,
  diagnose,
  audit,
  play,
  check,
  raceMode('geode race', 'Race'),
];

export const gallery = new Gallery(
  import.meta.glob('../../examples/geode/*', { eager: true, query: '?raw', import: 'default' }),
);
