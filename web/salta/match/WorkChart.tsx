import { useMemo } from 'preact/hooks';
import { Key } from '../../shell/canvas/Key';
import type { Point } from '../../shell/canvas/scene';
import { Chart, type Line } from '../../shell/ui/Chart';
import { nodesPerMillisecond } from '../pace';
import type { Bout } from '../types';

const STYLES = [
  { colour: 'trail', width: 3 },
  { colour: 'bad', width: 1.2 },
] as const;

/** What each player spent on each move of one game. */
export function WorkChart({ bout, names }: { bout: Bout; names: readonly string[] }) {
  const pace = nodesPerMillisecond.value;
  const lines = useMemo(
    () =>
      STYLES.map((style, player): Line => {
        const parity = bout.first_plays === 'green' ? player : 1 - player;
        const points = bout.work_by_ply.flatMap((work, ply): Point[] =>
          ply >= bout.opening && ply % 2 === parity
            ? [[(ply >> 1) + 1, work / (pace ?? 1000)]]
            : [],
        );
        return { ...style, points };
      }),
    [bout, pace],
  );
  const passing = bout.passed === null ? '' : `The armies pass at move ${(bout.passed >> 1) + 1}.`;
  return (
    <section class="under salta-chart" aria-label="Time per move">
      <h2 class="under-title">
        Time per move <span class="hint">{passing}</span>
      </h2>
      <ul class="legend">
        {STYLES.map(({ colour }, player) => (
          <Key key={colour} colour={colour} shape={player === 0 ? 'line' : 'thin'}>
            {names[player]} ({(bout.first_plays === 'green') === (player === 0) ? 'Green' : 'Red'})
          </Key>
        ))}
      </ul>
      <Chart
        key={Boolean(pace)}
        description={`Time per move in game ${bout.game}: ${names.join(' against ')}. ${passing}`}
        xLabel="Move"
        yLabel={pace ? 'Milliseconds' : 'Thousand nodes'}
        lines={lines}
      />
    </section>
  );
}
