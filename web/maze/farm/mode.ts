import type { Mode } from '../../shell/puzzle';
import { TRAIL_STEPS } from '../paint';
import { Answer } from './Answer';
import { Picture } from './Picture';

export const farm: Mode = {
  command: 'maze farm',
  label: 'Farm',
  compares: { option: 'strategy', overlooks: ['bump'] },
  playback: ({ setup }) => ({
    request: setup.value,
    layers: ['walls', 'beliefs'],
    trail: TRAIL_STEPS,
  }),
  Picture,
  Answer,
};
