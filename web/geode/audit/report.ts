// What `geode audit` reports; core/geode/lab/audit_result.c is the other end.
export interface Audited {
  readonly cases: number;
  readonly checked: number;
  readonly wrong: number;
  readonly unproved_rules: readonly string[];
  readonly horizons: readonly { minutes: number; checked: number; wrong: number }[];
  readonly counterexample: {
    readonly blueprint: string;
    readonly minutes: number;
    readonly best: number;
    readonly found: number;
    readonly link: string;
  } | null;
}
