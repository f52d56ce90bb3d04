// What `maze scenario` reports; core/maze/scenario/ is the other end.
import type { Point } from '../../shell/canvas/scene';
import type { Frame } from '../../shell/state/reel';
import type { Session } from '../../shell/state/session';

export interface Problem {
  readonly number: number;
  readonly length: number | null;
  readonly listed: number;
  readonly matches: boolean;
  readonly expanded: number;
}

export interface Solved {
  readonly solved: number;
  readonly matched: number;
  readonly problems: readonly Problem[];
}

export type ScenarioFrame = Frame<{
  readonly width: number;
  readonly height: number;
  readonly start: Point;
  readonly goal: Point;
  readonly found: boolean;
  /** The corners of the best way to the cell just expanded, from that cell back. */
  readonly path: readonly Point[];
}>;

/** The one on the timeline. */
export const problemShown = ({ setup, view }: Session): number =>
  Number(setup.value.options.problem) || Number(view.value.shown) || 1;
