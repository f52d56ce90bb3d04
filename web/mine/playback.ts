import { textFile } from '../../wasm/files';
import type { Request } from '../../wasm/types';
import type { Playback } from '../shell/puzzle';
import type { Session } from '../shell/state/session';
import { TRAIL_STEPS } from './paint';

const NO_SOLUTION = textFile('solution', '');

export const playbackOf = (request: Request): Playback => ({
  request,
  layers: ['cells'],
  trail: TRAIL_STEPS,
});

/** Checks the solver's answer, or shows the bare mine until there is one. It is lenient because the
 * solver is. */
export function checkOf(session: Session): Request {
  const files = session.setup.value.inputs.filter(({ name }) => name === 'task' || name === 'buy');
  const inputs = [...files, session.outputs.value[0] ?? NO_SOLUTION];
  return { command: 'mine check', options: { lenient: true }, inputs };
}
