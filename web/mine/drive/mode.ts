import type { Mode } from '../../shell/puzzle';
import { playbackOf } from '../map/playback';
import { Answer } from './Answer';
import { Picture } from './Picture';

export const drive: Mode = {
  command: 'mine play',
  label: 'Drive',
  generator: 'mine random',
  playback: ({ setup }) => ({ ...playbackOf(setup.value), opening: Infinity }),
  Picture,
  Answer,
};
