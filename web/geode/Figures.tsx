// What `geode rules` says of a rule; core/geode/lab/weighing_result.c is the other end.
import { counted } from '../shell/format';

interface Saving {
  readonly nodes: number;
  readonly out_of: number;
  readonly at_least: boolean;
}

export interface Rule {
  readonly name: string;
  readonly label: string;
  readonly help: string;
  readonly group: string;
  readonly status: 'proved' | 'no counterexample found' | 'unsafe' | 'untested';
  readonly range: string | null;
  readonly counterexample: { blueprint: string; minutes: number } | null;
  readonly is_switch: boolean;
  readonly by_default: boolean;
  readonly saved: Saving | null;
  readonly saved_without_bound: Saving | null;
  readonly geodes_lost: number | null;
}

export interface Weighed {
  readonly rules: readonly Rule[];
}

function share({ nodes, out_of, at_least }: Saving): string {
  const percent = Math.trunc((Math.abs(nodes) * 1000) / out_of) / 10;
  return `${nodes < 0 ? 'adds' : 'saves'} ${at_least ? 'over ' : ''}${percent}%`;
}

export function Figures({ rule }: { rule: Rule | undefined }) {
  if (!rule) return null;
  const { saved, saved_without_bound: unbounded, geodes_lost: lost } = rule;
  const differs = unbounded && unbounded.out_of !== saved?.out_of;
  return (
    <span class="rule-figures">
      <span title={saved ? counted(saved.nodes, 'node') : undefined}>
        {saved ? share(saved) : 'too many nodes to count'}
        {differs && ` (${share(unbounded).replace('saves ', '')} with no bound)`}
      </span>
      {lost !== null && ' · '}
      {lost ? <strong>loses {counted(lost, 'geode')}</strong> : lost === 0 && 'loses none'}
    </span>
  );
}
