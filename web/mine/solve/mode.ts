import type { Mode } from '../../shell/puzzle';
import { playbackOf } from '../map/playback';
import { Answer } from './Answer';
import { checkOf } from './checkOf';
import { Picture } from './Picture';

export const solve: Mode = {
  command: 'mine solve',
  label: 'Solve',
  generator: 'mine random',
  linksOutputs: true,
  idle: ({ options }) =>
    options.algorithm === 'bananas' ? [] : ['without', 'random-missions', 'plan'],
  watch: ({ options }) =>
    options.algorithm === 'bananas' ? { live: ['race'], last: ['plan', 'plan-cells'] } : {},
  playback: (session) => ({
    ...playbackOf(checkOf(session)),
    placeholder: session.outputs.value.length === 0,
  }),
  Picture,
  Answer,
};
