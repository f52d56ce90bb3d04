import type { Contents } from '../shell/puzzle';
import { raceMode } from '../shell/race/mode';
import { Gallery } from '../shell/state/gallery';
import { Answer } from './Answer';
import { farm } from './farm/mode';
import { Picture } from './Picture';
import { TRAIL_STEPS } from './paint';
import { scenario } from './scenario/mode';
import './maze.css';
import { scriptMode, scriptTestMode } from './script/modes';

export { lesson } from './lesson';

export const modes: Contents['modes'] = [
  {
    command: 'maze solve',
    label: 'Solve',
    compares: { option: 'algorithm', overlooks: ['bump'] },
    generator: 'maze generate',
    playback: ({ setup }) => ({
      request: setup.value,
      layers: ['chart', 'arrows'],
      stills: ['walls'],
      trail: TRAIL_STEPS,
    }),
    Picture,
    Answer,
  },
  farm,
  scenario,
  scriptMode,
  scriptTestMode,
  raceMode('maze race', 'Race'),
  raceMode('maze farm-race', 'Farm race'),
];

export const gallery = new Gallery(
  import.meta.glob('../../examples/maze/*', { eager: true, query: '?raw', import: 'default' }),
);
