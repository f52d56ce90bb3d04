import type { Report } from '../../wasm/types';
import { counted, formatNumber } from '../shell/format';
import type { Session } from '../shell/state/session';
import { Facts } from '../shell/ui/Facts';
import { useSideJob } from '../shell/ui/hooks';
import { Verdict } from '../shell/ui/Verdict';
import { Exports, endsOf } from './Exports';
import type { Outcome } from './frame';
import { Mind } from './Mind';

interface Solved {
  readonly outcome: Outcome;
  readonly moves: number | null;
  readonly ticks: number | null;
  readonly cycle_moves: number | null;
  readonly visited: number;
}

interface Survey {
  readonly width: number;
  readonly height: number;
  readonly goal_cells: number;
  readonly reachable_cells: number;
  readonly loop_count: number;
  readonly shortest_moves: number | null;
}

interface Tally {
  readonly cases: number;
  readonly failures: number;
}

function headline({ outcome, moves, stopped }: Solved & Report): string {
  if (outcome === 'found') return `Found in ${counted(moves ?? 0, 'move')}`;
  if (outcome === 'gave-up') return stopped === 'finished' ? 'Gives up' : 'Stopped early';
  return outcome === 'loops' ? 'Loops for ever' : 'No way to a goal';
}

function Census({ session, algorithm }: { session: Session; algorithm: string }) {
  const request = { command: 'maze census', options: { algorithm }, inputs: [] };
  const census = useSideJob<Record<'without_loops' | 'with_loops', Tally>>(session, request).result
    .value?.report;
  if (census?.stopped !== 'proved') return null;
  const share = ({ failures, cases }: Tally) =>
    `${formatNumber(failures)} of ${formatNumber(cases)}`;
  return (
    <Facts
      title="Its failures in all 3 × 3 mazes"
      facts={{
        'Without loops': share(census.without_loops),
        'With loops': share(census.with_loops),
      }}
    />
  );
}

export function Answer({ session }: { session: Session }) {
  const solved = session.report<Solved>();
  const survey = useSideJob<Survey>(session, { command: 'maze inspect', options: endsOf(session) })
    .result.value?.report;
  return (
    <>
      {solved && (
        <Verdict good={solved.outcome === 'found'} title={headline(solved)}>
          <p>
            {solved.cycle_moves !== null &&
              `It repeats a cycle of ${counted(solved.cycle_moves, 'move')}. `}
            The search visits {counted(solved.visited, 'cell')}
            {solved.ticks !== null && ` and takes ${counted(solved.ticks, 'tick')}`}.
            {survey?.goal_cells === 0 && ' This maze has no goal: place one with the Goal tool.'}
          </p>
        </Verdict>
      )}
      <Mind session={session} />
      {survey && (
        <Facts
          title="This maze"
          facts={{
            Size: `${formatNumber(survey.width)} × ${formatNumber(survey.height)}`,
            'Cells within reach': survey.reachable_cells,
            Loops: survey.loop_count,
            'Shortest path':
              survey.shortest_moves === null ? 'none' : counted(survey.shortest_moves, 'move'),
          }}
        />
      )}
      {solved && solved.ticks !== null && (
        <Census session={session} algorithm={String(solved.options.algorithm)} />
      )}
      {solved && <Exports session={session} algorithm={String(solved.options.algorithm)} />}
    </>
  );
}
