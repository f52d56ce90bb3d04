import { useMemo } from 'preact/hooks';
import type { Point } from '../../shell/canvas/scene';
import { formatNumber } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { Chart, type Line } from '../../shell/ui/Chart';

interface Stage {
  readonly name: string;
  readonly label: string;
  readonly help: string;
  readonly current: boolean;
  readonly steps: number | null;
}

/** As the query `stages` gives it. */
interface Island {
  readonly work: number;
  readonly stages: readonly Stage[];
  readonly history: readonly Point[];
}

const islandsOf = (session: Session) =>
  session.job.value?.live.value.stages as readonly Island[] | undefined;

/** The number of the stage whose route is on show: the newest while the solver runs, and then the
 * one chosen. The first stage has no route. */
export function stageOnShow(session: Session): number | undefined {
  const stages = islandsOf(session)?.[0]?.stages ?? [];
  const chosen = stages.findIndex(({ name, steps }) => steps && name === session.view.value.stage);
  const newest = session.job.value?.running.value ? stages.findLastIndex(({ steps }) => steps) : 0;
  return [chosen, newest].find((stage) => stage > 0);
}

function linesOf(islands: readonly Island[]): Line[] {
  return islands.flatMap(({ work, history }, island): Line[] => {
    const last = history.at(-1);
    if (!last) return [];
    const points = [...history.filter(([at]) => at < work), [work, last[1]] as const];
    return [{ points, colour: island === 0 ? 'trail' : 'muted', width: island === 0 ? 2.2 : 1 }];
  });
}

/** The stages of `best` as they happen. Each can be chosen, to see its route. */
export function Stages({ session }: { session: Session }) {
  const islands = islandsOf(session);
  const lines = useMemo(() => linesOf(islands ?? []), [islands]);
  const stages = islands?.[0]?.stages;
  if (!stages) return null;
  const running = session.job.value?.running.value;
  const shown = stages[stageOnShow(session) ?? -1];
  const told = shown ?? (running ? stages.find(({ current }) => current) : undefined);
  return (
    <figure class="under" aria-label="Stages">
      <div class="stages">
        {stages.map((stage, index) => (
          <button
            type="button"
            key={stage.name}
            title={stage.help}
            disabled={stage.steps === null || index === 0}
            aria-pressed={stage === shown}
            aria-current={running && stage.current ? 'step' : undefined}
            onClick={() =>
              session.setView({
                stage: session.view.value.stage === stage.name ? undefined : stage.name,
              })
            }
          >
            {stage.label} <b>{stage.steps === null ? '–' : formatNumber(stage.steps)}</b>
          </button>
        ))}
      </div>
      <p class="hint stage-help">
        {told
          ? `${told.label}: ${told.help}`
          : 'The steps after each stage. Choose one to see its route, and again to go back.'}
      </p>
      {lines.length > 0 && (
        <Chart
          description="The best solution's steps against work"
          xLabel="Work"
          yLabel="Steps"
          lines={lines}
        />
      )}
    </figure>
  );
}
