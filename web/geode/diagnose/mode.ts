import type { Mode } from '../../shell/puzzle';
import { Answer } from './Answer';
import { Picture } from './Picture';

export const diagnose: Mode = {
  command: 'geode diagnose',
  label: 'Find my mistake',
  playback: () => undefined,
  idle: () => ['seed', 'threads'],
  Picture,
  Answer,
};
