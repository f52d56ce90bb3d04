import type { Mode } from '../../shell/puzzle';
import { Answer } from './Answer';
import { Picture } from './Picture';

export const spend: Mode = {
  command: 'mine spend',
  label: 'Spend',
  playback: () => undefined,
  Picture,
  Answer,
};
