// What `mine check` reports; core/mine/check/check_watch.c is the other end.
import type { TraceEvent } from '../../../wasm/events';
import type { Colour } from '../../shell/canvas/palette';
import type { Point } from '../../shell/canvas/scene';
import type { Frame } from '../../shell/state/reel';

export const CELL = { free: 1, wrapped: 2, drilled: 4 };

export const ITEMS = {
  B: { name: 'Manipulator', colour: 'good' },
  F: { name: 'Fast wheels', colour: 'bad' },
  L: { name: 'Drill', colour: 'muted' },
  R: { name: 'Teleport', colour: 'violet' },
  C: { name: 'Clone', colour: 'trail' },
  X: { name: 'Spawn point', colour: 'ink' },
} as const satisfies Record<string, { name: string; colour: Colour }>;

export type Letter = keyof typeof ITEMS;

export interface Item {
  readonly letter: Letter;
  readonly at: Point;
}

export interface Worker {
  readonly at: Point;
  readonly facing: number;
  /** Steps left. */
  readonly wheels: number;
  readonly drill: number;
  readonly arms: readonly { readonly offset: Point; readonly reaches: boolean }[];
}

export interface MineState {
  readonly width: number;
  readonly height: number;
  readonly verdict: 'valid' | 'illegal-action' | 'cells-missed' | null;
  readonly faulty_worker: number | null;
  readonly next_worker: number;
  readonly workers: readonly Worker[];
  readonly items: readonly Item[];
  readonly beacons: readonly Point[];
  readonly stock: Readonly<Record<Letter, number>>;
}

export interface MineEvent extends TraceEvent {
  readonly worker: number;
  readonly x: number;
  readonly y: number;
}

export type MineFrame = Frame<MineState, MineEvent>;
