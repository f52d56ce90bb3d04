import type { Mode } from '../../shell/puzzle';
import { Answer } from './Answer';
import { TRAIL } from './layout';
import { Picture } from './Picture';

export const memo: Mode = {
  command: 'dice solve',
  label: 'Cache',
  compares: { option: 'cache' },
  playback: ({ setup }) => ({
    request: setup.value,
    stills: ['keys'],
    layers: ['entries'],
    trail: TRAIL,
  }),
  idle: () => ['seed', 'threads'],
  Picture,
  Answer,
};
