import type { Puzzle } from '../shell/puzzle';
import { CheckAnswer } from './CheckAnswer';
import { Cover } from './Cover';
import { Picture } from './Picture';
import { checkOf, playbackOf } from './playback';
import { SolveAnswer } from './SolveAnswer';

export const mine: Puzzle = {
  name: 'mine',
  title: 'Mines',
  tagline: 'Robots wrap a whole mine in the fewest steps. ICFP Contest 2019.',
  Cover,
  modes: [
    {
      command: 'mine solve',
      label: 'Solve',
      playback: (session) => ({
        ...playbackOf(checkOf(session)),
        placeholder: session.outputs.value.length === 0,
      }),
      Picture,
      Answer: SolveAnswer,
    },
    {
      command: 'mine check',
      label: 'Check',
      playback: ({ setup }) => playbackOf(setup.value),
      Picture,
      Answer: CheckAnswer,
    },
  ],
};
