import type { Request } from '../../../wasm/types';
import type { Session } from '../../shell/state/session';
import { methodOf } from '../method';
import type { Solved } from './frame';

/** The options that pick the blueprint on show: the one asked for, or else the first. */
export function shownBlueprint(session: Session) {
  const { options } = session.setup.value;
  // Both runs of a comparison show the same one.
  const wanted = (session.leader ?? session).view.value.blueprint;
  const listed = session.report<Solved>()?.blueprints;
  const isGone = listed && !listed.some(({ id }) => String(id) === wanted);
  const blueprint = Number(options.blueprint) ? options.blueprint : isGone ? undefined : wanted;
  return blueprint ? { blueprint, first: 0 } : { blueprint: 0, first: 1 };
}

export function showBlueprint(session: Session, id: number): void {
  const first = session.leader ?? session;
  first.setView({ blueprint: String(id), node: undefined });
  first.rival.value?.setView({ node: undefined });
}

/** Another command, on the blueprint on show and with the same rules. */
export function aboutShown(session: Session, command: string, more = {}): Request {
  const setup = session.setup.value;
  const minutes = session.option('minutes');
  return {
    command,
    options: { ...methodOf(setup), minutes, ...shownBlueprint(session), ...more },
  };
}
