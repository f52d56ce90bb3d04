import { useComputed } from '@preact/signals';
import { counted, formatNumber } from '../shell/format';
import type { Session } from '../shell/state/session';
import { useQuery, useSideJob } from '../shell/ui/hooks';
import type { GeodeFrame, NodeDetail, Solved } from './frame';
import { NodePanel } from './NodePanel';
import { PlanTable } from './PlanTable';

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
                    onClick={() => session.setView({ blueprint: String(id), node: undefined })}
                  >
                    Blueprint {id}
                  </button>
                </td>
                <td>{upper_bound > geodes ? `${geodes} to ${upper_bound}` : geodes}</td>
                <td>{formatNumber(nodes)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {blueprints.length > MOST_LISTED && (
        <p class="hint">
          The first {MOST_LISTED} of {formatNumber(blueprints.length)}. Share has them all as
          result.json.
        </p>
      )}
    </section>
  );
}

function Plan({ session }: Props) {
  const node = useQuery<NodeDetail>(session, 'node', session.view.value.node);
  const state = (session.timeline.frame.value as GeodeFrame | undefined)?.state;
  if (node) {
    return (
      <>
        <NodePanel session={session} node={node} />
        <PlanTable title="The plan of this node" minutes={node.minutes} />
      </>
    );
  }
  if (!state) return null;
  const title = `${state.proved ? 'Best plan' : 'Best plan so far'}: ${counted(state.geodes, 'geode')}`;
  return (
    <>
      <PlanTable title={title} minutes={state.minutes} />
      <button type="button" class="button" onClick={() => session.setView({ node: '' })}>
        Walk the tree from its root
      </button>
    </>
  );
}

export function Answer({ session }: Props) {
  return (
    <>
      <section class="verdict" aria-label="Answer">
        <div class="parts">
          {PARTS.map((part) => (
            <Part key={part.title} session={session} part={part} />
          ))}
        </div>
      </section>
      <Blueprints session={session} />
      <Plan session={session} />
    </>
  );
}
