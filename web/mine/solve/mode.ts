import type { Mode } from '../../shell/puzzle';
import type { Watch } from '../../shell/state/job';
import { playbackOf } from '../map/playback';
import { Answer } from './Answer';
import { checkOf } from './checkOf';
import { Picture } from './Picture';

const WATCHES: Readonly<Record<string, Watch>> = {
  best: { live: ['stages'], liveBytes: ['routes'] },
  bananas: { live: ['race'], last: ['plan', 'plan-cells'] },
};

const without = (...names: string[]) => names.map((name) => `without.${name}`);
const IDLE: Readonly<Record<string, readonly string[]>> = {
  best: ['random-missions', 'plan', ...without('noise', 'bias', 'missions')],
  bananas: without('drills', 'teleports', 'untangling', 'heats'),
  greedy: ['without', 'random-missions', 'plan'],
};

export const solve: Mode = {
  command: 'mine solve',
  label: 'Solve',
  compares: { option: 'algorithm' },
  generator: 'mine random',
  linksOutputs: true,
  idle: ({ options }) => IDLE[options.algorithm ?? ''] ?? [],
  watch: ({ options }) => WATCHES[options.algorithm ?? ''] ?? {},
  playback: (session) => ({
    ...playbackOf(checkOf(session)),
    placeholder: session.outputs.value.length === 0,
  }),
  Picture,
  Answer,
};
