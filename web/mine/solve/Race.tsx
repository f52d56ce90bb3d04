import { useMemo } from 'preact/hooks';
import type { Point } from '../../shell/canvas/scene';
import { counted } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { Chart, type Line } from '../../shell/ui/Chart';

/** One island's plans, as the query `race` gives them. */
interface Island {
  readonly work: number;
  readonly best: number | null;
  readonly field: number;
  readonly plans: readonly {
    steps: number | null;
    dropped_at: number | null;
    history: readonly Point[];
  }[];
}

const MOST_ISLANDS_DRAWN = 8;

/** The plans still in the race are drawn last, and bold. */
function linesOf(islands: readonly Island[]): Line[] {
  const lines = islands.slice(0, MOST_ISLANDS_DRAWN).flatMap(({ work, plans }) =>
    plans.flatMap(({ history, steps, dropped_at }): Line[] => {
      if (steps === null) return [];
      const end = dropped_at ?? work;
      const points = [...history.filter(([at]) => at < end), [end, steps] as const];
      return [
        dropped_at === null
          ? { points, colour: 'trail', width: 2.2 }
          : { points, colour: 'muted', width: 0.8 },
      ];
    }),
  );
  return lines.sort((a, b) => a.width - b.width);
}

/** The improver's plans being halved, live. */
export function Race({ session }: { session: Session }) {
  const islands = session.job.value?.live.value.race as readonly Island[] | undefined;
  const lines = useMemo(() => linesOf(islands ?? []), [islands]);
  const [first] = islands ?? [];
  if (!islands || !first || first.plans.length < 2 || lines.length === 0) return null;
  const best = Math.min(...islands.map(({ best }) => best ?? Infinity));
  const workers = islands.length > 1 ? ` on each of ${islands.length} workers` : '';
  return (
    <figure class="under" aria-label="Improver">
      <h2 class="under-title">
        {first.field} of {first.plans.length} plans left{workers}; the best takes{' '}
        {counted(best, 'step')}{' '}
        <span class="hint">A thin line ends where its plan was dropped.</span>
      </h2>
      <Chart
        description="Each plan's steps against work"
        xLabel="Work (logarithmic)"
        xSpan={100}
        yLabel="Steps"
        lines={lines}
      />
    </figure>
  );
}
