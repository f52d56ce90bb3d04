import { useComputed } from '@preact/signals';
import { counted, formatNumber } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { useQuery, useSideJob } from '../../shell/ui/hooks';
import { PlanTable } from '../PlanTable';
import type { GeodeFrame, NodeDetail, Solved } from './frame';
import { Loss } from './Loss';
import { NodePanel } from './NodePanel';
import { showBlueprint } from './shown';

const MOST_LISTED = 300;

const PARTS = [
  {
    title: 'Part 1',
    options: { minutes: 24 },
    figure: 'quality_sum',
    meaning: 'Sum of number × geodes in 24 minutes',
  },
  {
    title: 'Part 2',
    options: { minutes: 32, first: 3 },
    figure: 'first_three_product',
    meaning: 'Product of the first three in 32 minutes',
  },
] as const;

interface Props {
  readonly session: Session;
}

function Part({ session, part }: Props & { part: (typeof PARTS)[number] }) {
  const request = { command: 'geode solve', options: part.options };
  const report = useSideJob<Solved>(session, request).result.value?.report;
  // No separators, since this is the figure that people paste as their answer.
  const figure = report && `${report.stopped === 'proved' ? '' : '≥ '}${report[part.figure]}`;
  return (
    <div>
      <h2>{part.title}</h2>
      <strong>{figure ?? '…'}</strong>
      <p class="hint">{part.meaning}</p>
    </div>
  );
}

function Blueprints({ session }: Props) {
  const shown = useComputed(
    () => (session.timeline.frame.value as GeodeFrame | undefined)?.state.id,
  );
  const report = session.report<Solved>();
  if (!report) return null;
  const { blueprints } = report;
  const isCutShort = !['proved', 'finished'].includes(report.stopped);
  return (
    <section>
      <h2>Blueprints in {counted(Number(report.options.minutes), 'minute')}</h2>
      <div class="scroller">
        <table class="table" aria-label="Blueprints">
          <thead>
            <tr>
              <th>Show the tree</th>
              <th>Geodes</th>
              <th>Nodes</th>
            </tr>
          </thead>
          <tbody>
            {blueprints.slice(0, MOST_LISTED).map(({ id, geodes, upper_bound, nodes }) => (
              <tr key={id} class={id === shown.value ? 'chosen' : undefined}>
                <td>
                  <button
                    type="button"
                    aria-current={id === shown.value}
                    onClick={() => showBlueprint(session, id)}
                  >
                    Blueprint {id}
                  </button>
                </td>
                <td>
                  {isCutShort && upper_bound > geodes ? `${geodes} to ${upper_bound}` : geodes}
                </td>
                <td>{formatNumber(nodes)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {report.unproved_rules.length > 0 && (
        <p class="hint">
          These are found with rules that are not proved. The two parts above are exact.
        </p>
      )}
      {blueprints.length > MOST_LISTED && (
        <p class="hint">
          The first {MOST_LISTED} of {formatNumber(blueprints.length)}. Share has them all as
          result.json.
        </p>
      )}
    </section>
  );
}

function BestPlan({ session }: Props) {
  const state = (session.timeline.frame.value as GeodeFrame | undefined)?.state;
  if (!state) return null;
  const title = `${state.complete ? 'Best plan' : 'Best plan so far'}: ${counted(state.geodes, 'geode')}`;
  return (
    <>
      <PlanTable title={title} minutes={state.log} />
      <button type="button" class="button" onClick={() => session.setView({ node: '' })}>
        Walk the tree from its root
      </button>
    </>
  );
}

export function Answer({ session }: Props) {
  const node = useQuery<NodeDetail>(session, 'node', session.view.value.node);
  const mayLose = Boolean(session.report<Solved>()?.unproved_rules.length);
  return (
    <>
      <section class="verdict" aria-label="Answer">
        <div class="parts">
          {PARTS.map((part) => (
            <Part key={part.title} session={session} part={part} />
          ))}
        </div>
      </section>
      {mayLose && <Loss session={session} />}
      {node && <NodePanel session={session} node={node} />}
      <Blueprints session={session} />
      {node ? (
        <PlanTable title="The plan of this node" minutes={node.log} />
      ) : (
        <BestPlan session={session} />
      )}
    </>
  );
}
