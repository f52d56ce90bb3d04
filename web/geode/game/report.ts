// What `geode check` and `geode play` report; core/geode/lab/game_result.c is the other end.
import type { Minute, Move, Plan } from '../factory';

interface Reach {
  readonly reachable: number | null;
  readonly lost: number;
}

export interface Prospect extends Reach {
  readonly move: Move;
  readonly minute: number;
}

export interface Played {
  readonly valid: boolean;
  readonly id: number;
  readonly geodes: number;
  readonly best: number | null;
  readonly sentence: string;
  /** By robot, then by resource. */
  readonly costs: readonly (readonly number[])[];
  readonly plan: Plan;
  /** The start, and then each minute played. */
  readonly log: readonly [Minute & Reach, ...(Minute & Reach)[]];
  readonly legal: readonly Prospect[];
  readonly best_finish: { readonly plan: Plan };
}
