import type { Mode, Playback } from '../../shell/puzzle';
import type { Session } from '../../shell/state/session';
import { idleOptions } from '../method';
import { Answer } from './Answer';
import { Controls } from './Controls';
import { Picture } from './Picture';
import { shownBlueprint } from './shown';

/** The timeline plays one blueprint's search. */
function playback(session: Session): Playback {
  const setup = session.setup.value;
  const options = { ...setup.options, ...shownBlueprint(session), threads: 1 };
  return { request: { ...setup, options } };
}

export const solve: Mode = {
  command: 'geode solve',
  label: 'Solve',
  compares: { option: 'algorithm' },
  generator: 'geode generate',
  playback,
  idle: idleOptions,
  Controls,
  Picture,
  Answer,
};
