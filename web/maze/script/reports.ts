// What `maze run` and `maze test` report; core/maze/script/ is the other end.
import type { Fault } from '../../../wasm/types';
import type { Point } from '../../shell/canvas/scene';
import type { Frame } from '../../shell/state/reel';

export type Outcome = 'found' | 'ended' | 'out-of-ticks' | 'error' | 'unfinished';

export interface Call {
  /** Null for the top level of a file. */
  readonly name: string | null;
  readonly file: string;
  readonly line: number;
}

export interface Variable {
  readonly name: string;
  readonly value: string;
  readonly length: number | null;
}

export interface Hedges {
  readonly corner: Point;
  readonly width: number;
  readonly height: number;
  readonly standing: boolean;
  /** The sides of the last moves, the newest first. */
  readonly trail: readonly number[];
}

export interface ScriptState {
  readonly width: number;
  readonly height: number;
  readonly at: Point;
  readonly heading: number;
  readonly moved: boolean;
  readonly bumped: boolean;
  readonly on_bush: boolean;
  readonly ending: Outcome | null;
  readonly maze: Hedges | null;
  readonly depth: number;
  /** The innermost first. */
  readonly calls: readonly Call[];
  readonly locals: readonly Variable[];
  readonly globals: readonly Variable[];
  readonly output: readonly string[];
}

export type ScriptFrame = Frame<ScriptState>;

export interface RunReport {
  readonly outcome: Outcome;
  readonly ending: Outcome;
  readonly reason: string;
  readonly fault: Fault | null;
  readonly ticks: number;
  readonly drone_ticks: number;
  readonly gold: number;
  readonly treasures: number;
  readonly mazes: number;
  readonly moves: number;
}

/** The options with which `maze run` repeats a case. */
export interface Replay {
  readonly size: number;
  readonly loops: number;
  readonly seed: number;
  readonly inside: boolean;
  readonly treasures: number;
  readonly ticks: number;
}

export interface Group {
  readonly loops: number;
  readonly tried: number;
  readonly failed: number;
  readonly mean_ticks: number | null;
  readonly mean_drone_ticks: number | null;
  readonly mean_moves: number | null;
  /** A letter for each seed, from that of `run`. */
  readonly letters: string;
  readonly run: Replay;
}

export interface TestReport {
  readonly groups: readonly [Group, ...Group[]];
  readonly strategies: readonly {
    readonly label: string;
    readonly mean_ticks: number;
    readonly mean_moves: number;
  }[];
  readonly smallest_failure: {
    readonly reason: string;
    readonly maze: string | null;
    readonly run: Replay;
  } | null;
}

export interface Word {
  readonly name: string;
  readonly kind: 'keyword' | 'function' | 'method' | 'enum' | 'constant';
  readonly owner?: string;
  readonly parameters?: string;
  readonly help?: string;
}
