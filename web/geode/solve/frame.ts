// What `geode solve` reports; core/geode/solve/ is the other end.
import type { Frame } from '../../shell/state/reel';
import type { Factory, Minute, Move } from '../factory';

export interface RuleCuts {
  readonly rule: string;
  readonly label: string;
  readonly is_bound: boolean;
  readonly status: string;
  readonly by_minute: readonly number[];
}

export interface GeodeState {
  readonly id: number;
  readonly geodes: number;
  readonly complete: boolean;
  /** Of the node that this step visited. */
  readonly path: string;
  readonly best_path: string;
  readonly log: readonly Minute[];
  /** For each rule in force. */
  readonly cuts: readonly RuleCuts[];
}

export type GeodeFrame = Frame<GeodeState>;

/** A window of the tree has these only when it is close enough to show every node. */
export interface Figures extends Factory {
  readonly bound: number;
  readonly demand: string | null;
}

export interface TreeNode extends Partial<Figures> {
  readonly path: string;
  /** The step that visited it. */
  readonly number: number;
  /** In depth-first order. Its subtree has the next `size - 1` places. */
  readonly place: number;
  readonly size: number;
  readonly minute: number;
  readonly move: Move | null;
  readonly cut: string | null;
  readonly improves: boolean;
  readonly folded?: boolean;
}

export interface NodeDetail extends Omit<TreeNode, keyof Figures>, Figures {
  readonly sentence: string;
  readonly log: readonly Minute[];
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
  readonly unproved_rules: readonly string[];
}
