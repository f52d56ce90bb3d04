import { counted, formatNumber } from '../shell/format';
import type { Session } from '../shell/state/session';
import { Facts } from '../shell/ui/Facts';
import { useSideJob } from '../shell/ui/hooks';
import { Verdict } from '../shell/ui/Verdict';
import type { Outcome } from './frame';

interface Solved {
  readonly outcome: Outcome;
  readonly moves: number | null;
  readonly cycle_moves: number | null;
  readonly visited: number;
}

interface Survey {
  readonly width: number;
  readonly height: number;
  readonly goal_cells: number;
  readonly reachable_cells: number;
  readonly loops: number;
  readonly shortest_moves: number | null;
}

function headline({ outcome, moves }: Solved): string {
  if (outcome === 'found') return `Found in ${counted(moves ?? 0, 'move')}`;
  return { loops: 'Loops for ever', unreachable: 'No way to a goal', 'gave-up': 'Stopped early' }[
    outcome
  ];
}

export function Answer({ session }: { session: Session }) {
  const solved = session.report<Solved>();
  const survey = useSideJob<Survey>(session, { command: 'maze inspect' }).result.value?.report;
  return (
    <>
      {solved && (
        <Verdict good={solved.outcome === 'found'} title={headline(solved)}>
          <p>
            {solved.cycle_moves !== null &&
              `It repeats a cycle of ${counted(solved.cycle_moves, 'move')}. `}
            The search visits {counted(solved.visited, 'cell')}.
            {survey?.goal_cells === 0 && ' This maze has no goal: place one with the Goal tool.'}
          </p>
        </Verdict>
      )}
      {survey && (
        <Facts
          title="This maze"
          facts={{
            Size: `${formatNumber(survey.width)} × ${formatNumber(survey.height)}`,
            'Cells within reach': survey.reachable_cells,
            Loops: survey.loops,
            'Shortest path':
              survey.shortest_moves === null ? 'none' : counted(survey.shortest_moves, 'move'),
          }}
        />
      )}
    </>
  );
}
