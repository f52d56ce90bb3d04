// What `maze farm` reports; core/maze/farm/ is the other end.
import type { Point } from '../../shell/canvas/scene';
import type { Frame } from '../../shell/state/reel';
import type { MazeEvent } from '../frame';

/** What the drone believes of a side: two bits each for north and east. */
export const BELIEF = { unseen: 0, wall: 1, passage: 2, gap: 3, bits: 2, visited: 16 };

export interface FarmState {
  readonly width: number;
  readonly height: number;
  readonly at: Point;
  readonly heading: number;
  readonly treasure: Point | null;
  /** The sides that it means to take. */
  readonly plan: readonly number[];
}

export type FarmFrame = Frame<FarmState, MazeEvent>;

export interface Farmed {
  readonly moves: number;
  readonly ticks: number;
  readonly gold: number;
  readonly ideal_moves: number;
  readonly treasures: number;
  /** Ticks and gold at each treasure. */
  readonly history: readonly Point[];
}
