import type { Mode } from '../../shell/puzzle';
import { Answer } from './Answer';
import { Picture } from './Picture';

export const advisor: Mode = {
  command: 'dice advise',
  label: 'Advise',
  playback: () => undefined,
  idle: ({ options }) => (options.scores ? [] : ['seat', 'target', 'ending']),
  Picture,
  Answer,
};
