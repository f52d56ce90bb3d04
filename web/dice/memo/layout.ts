// What `dice solve` reports, and where its states go; core/dice/memo/watch.c is the other end.
import type { Bytes } from '../../../wasm/types';
import type { Frame } from '../../shell/state/reel';
import { LETTERS } from '../Die';

/** How many of the latest calls the tree can show. */
export const TRAIL = 240;

const NO_STATE = 255;

export interface Call {
  readonly step: number;
  readonly kind: 'new' | 'hit' | 'again';
  readonly key: number;
  /** The caller's key, or -1, and how many calls ago it was called. */
  readonly caller: number;
  readonly back: number;
}

export type MemoFrame = Frame<{ dice: number; cache: string; open: readonly number[] }, Call>;

export interface Node {
  readonly key: number;
  readonly letters: string;
  /** Dice held. */
  readonly row: number;
  readonly place: number;
}

export interface Graph {
  /** By key, with holes. */
  readonly nodes: readonly (Node | undefined)[];
  readonly rows: readonly (readonly Node[])[];
}

export function graphOf(keys: Bytes | undefined): Graph {
  const nodes: (Node | undefined)[] = [];
  const rows: Node[][] = [];
  for (let at = 0; keys && at < keys.length; at += LETTERS.length) {
    const counts = [...keys.subarray(at, at + LETTERS.length)];
    if (counts[0] === NO_STATE) {
      nodes.push(undefined);
      continue;
    }
    const letters = counts.map((count, face) => LETTERS.charAt(face).repeat(count)).join('');
    const row = rows[letters.length] ?? [];
    const node = { key: nodes.length, letters, row: letters.length, place: row.length };
    rows[node.row] = row;
    row.push(node);
    nodes.push(node);
  }
  return { nodes, rows };
}

/** Reads the `entries` layer. */
export function entriesOf({ layers }: MemoFrame) {
  const buffer = layers.entries?.buffer ?? new ArrayBuffer(0);
  const [reals, words] = [new Float64Array(buffer), new Uint32Array(buffer)];
  return {
    value: (key: number) => (words[4 * key + 3] ? reals[2 * key] : undefined),
    calls: (key: number) => words[4 * key + 2] ?? 0,
  };
}
