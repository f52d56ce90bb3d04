// What `geode diagnose` reports; core/geode/lab/diagnosis_result.c is the other end.
export interface Suspect {
  readonly name: string;
  readonly help: string;
  readonly rules: readonly string[];
  readonly fits: number;
  /** The blueprints whose wrong counts it gives. */
  readonly explains: readonly number[];
}

export interface Finding {
  readonly id: number;
  readonly count: number;
  readonly verdict: 'right' | 'too low' | 'too high' | 'not checked';
  readonly geodes: number | null;
}

export interface Diagnosed {
  readonly given: number;
  readonly wrong: number;
  readonly blueprints: readonly Finding[];
  readonly suspects: readonly Suspect[];
}
