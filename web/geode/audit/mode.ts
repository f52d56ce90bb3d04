import type { Mode } from '../../shell/puzzle';
import { idleOptions } from '../method';
import { Rules } from '../Rules';
import { Answer } from './Answer';
import { Picture } from './Picture';

export const audit: Mode = {
  command: 'geode audit',
  label: 'Audit',
  playback: () => undefined,
  idle: idleOptions,
  Controls: Rules,
  Picture,
  Answer,
};
