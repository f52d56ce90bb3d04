import type { Puzzle } from '../shell/puzzle';
import { Answer } from './Answer';
import { Cover } from './Cover';
import { farm } from './farm/mode';
import { Picture } from './Picture';
import { TRAIL_STEPS } from './paint';
import { scenario } from './scenario/mode';
import './maze.css';
import { scriptMode, scriptTestMode } from './script/modes';

export const maze: Puzzle = {
  name: 'maze',
  title: 'Mazes',
  tagline: 'A drone feels its way to the goal. See why a hand on the wall can fail.',
  Cover,
  modes: [
    {
      command: 'maze solve',
      label: 'Solve',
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
  ],
};
