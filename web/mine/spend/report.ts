export interface Candidate {
  readonly buy: string;
  readonly cost: number;
  readonly steps: number;
  /** In points. */
  readonly gain: number;
}

export interface Totals {
  readonly spent: number;
  readonly kept: number;
  readonly gain: number;
  readonly net: number;
}

/** The result of `mine spend`. */
export interface Spending extends Totals {
  readonly methods: Readonly<Record<'ratio' | 'knapsack', Totals>>;
  readonly tasks: readonly {
    readonly name: string;
    readonly base_steps: number | null;
    readonly candidates: readonly Candidate[];
    readonly chosen: string | null;
  }[];
}
