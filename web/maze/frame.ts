// What `maze solve` reports; core/maze/watch.c and chart.h are the other end.
import type { TraceEvent } from '../../wasm/events';
import type { Point } from '../shell/canvas/scene';
import type { Frame } from '../shell/state/reel';

export const SIDES = ['north', 'east', 'south', 'west'] as const;
export const STEPS: readonly Point[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
export const [NORTH, EAST] = [0, 1];

export const [GOAL, SOLID, WATER] = [16, 32, 64];
export const NOTE = { side: 3, arrow: 4 };
export const CHART = {
  crossings: 3,
  known: 4,
  route: 8,
  sideBits: 4,
  visited: 256,
  waiting: 512,
  parentShift: 10,
};

export type Outcome = 'found' | 'unreachable' | 'loops' | 'gave-up';

export interface MazeState {
  readonly width: number;
  readonly height: number;
  readonly start: Point;
  readonly at: Point;
  readonly heading: number;
  readonly walks: boolean;
  readonly leaves_marks: boolean;
  readonly leaves_arrows?: boolean;
  readonly tiled?: boolean;
  readonly outcome: Outcome | null;
  /** A walker's pseudo-code, the line that acted last, and the top of its memory. */
  readonly code?: readonly string[];
  readonly line?: number | null;
  readonly memory?: {
    readonly title: string;
    readonly entries: readonly string[];
    readonly size: number;
  };
}

export interface MazeEvent extends TraceEvent {
  readonly side: number;
  readonly x: number;
  readonly y: number;
}

export type MazeFrame = Frame<MazeState, MazeEvent>;
