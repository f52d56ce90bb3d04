import type { Mode } from '../../shell/puzzle';
import { Answer } from './Answer';
import { Picture } from './Picture';

export const duel: Mode = {
  command: 'dice duel',
  label: 'Duel',
  compares: { option: 'ending' },
  playback: ({ setup }) => ({ request: setup.value, layers: ['map'], opening: Infinity }),
  idle: () => ['seed', 'threads'],
  Picture,
  Answer,
};
