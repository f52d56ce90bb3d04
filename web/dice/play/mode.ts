import type { Mode } from '../../shell/puzzle';
import { Answer } from './Answer';
import { Picture } from './Picture';

export const play: Mode = {
  command: 'dice play',
  label: 'Play',
  playback: () => undefined,
  Picture,
  Answer,
};
