import type { Request } from '../../../wasm/types';
import type { Playback } from '../../shell/puzzle';
import { TRAIL_STEPS } from './paint';

export const playbackOf = (request: Request): Playback => ({
  request,
  layers: ['cells'],
  trail: TRAIL_STEPS,
});
