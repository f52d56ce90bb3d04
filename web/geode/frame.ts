// What `geode solve` reports; core/geode/watch.c and tree.c are the other end.
import type { Frame } from '../shell/state/reel';

export const KINDS = ['ore', 'clay', 'obsidian', 'geode'] as const;
export type Kind = (typeof KINDS)[number];

/** The factory at the end of a minute. */
export interface Minute {
  readonly builds: Kind | null;
  readonly stock: readonly number[];
  readonly robots: readonly number[];
}

export interface GeodeState {
  readonly id: number;
  readonly geodes: number;
  readonly proved: boolean;
  readonly best_path: string;
  readonly minutes: readonly Minute[];
}

export type GeodeFrame = Frame<GeodeState>;

export interface TreeNode {
  readonly path: string;
  /** The step that made it. Its subtree has the next `size - 1` numbers. */
  readonly number: number;
  readonly size: number;
  readonly minute: number;
  readonly robot: Kind | null;
  readonly geodes: number;
  readonly bound: number | null;
  readonly cut: string | null;
  readonly improves: boolean;
  readonly folded?: boolean;
}

export interface NodeDetail extends TreeNode {
  readonly sentence: string;
  readonly minutes: readonly Minute[];
  readonly children: readonly TreeNode[];
}

export interface Solved {
  readonly blueprints: readonly {
    id: number;
    geodes: number;
    upper_bound: number;
    nodes: number;
  }[];
  readonly quality_sum: number;
  readonly first_three_product: number;
}
