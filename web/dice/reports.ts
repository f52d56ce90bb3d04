// What the dice commands report; core/dice/ is the other end.
import type { Session } from '../shell/state/session';

export interface Outlook {
  readonly expected: number;
  readonly zero: number;
  readonly bust: number;
}

export interface Choice extends Outlook {
  /** A face's letter, `roll` or `stop`. */
  readonly choice: string;
  readonly label: string;
  readonly win?: number;
  readonly loss: number;
}

export interface Standing {
  readonly goal: 'points' | 'win' | 'win-heuristic';
  readonly scores: readonly number[];
}

export const HEURISTIC_NOTE =
  'With more than two players, chances of winning are estimates made from the exact duel with each rival.';

/** A whole-number option for drawing with, even while the core is refusing what was typed. */
export function numberOf(session: Session, name: string): number {
  const { min = 0, max = 0 } = session.info.value.options.find((it) => it.name === name) ?? {};
  return Math.min(Math.max(Math.floor(Number(session.option(name))) || min, min), max);
}
