import { counted, formatNumber } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { Verdict } from '../../shell/ui/Verdict';
import type { TestReport } from './reports';

function Ticks({ groups: [own], strategies }: TestReport) {
  if (own.mean_ticks === null) return null;
  const rows = [
    { label: 'Your script', mean_ticks: own.mean_ticks, yours: true },
    { label: 'Yours, less its thinking', mean_ticks: own.mean_drone_ticks ?? 0, yours: true },
    ...strategies.map((strategy) => ({ ...strategy, yours: false })),
  ].sort((a, b) => a.mean_ticks - b.mean_ticks);
  const most = Math.max(...rows.map((row) => row.mean_ticks));
  return (
    <section>
      <h2>Ticks against the built-in strategies</h2>
      <dl class="tick-bars">
        {rows.map(({ label, mean_ticks, yours }) => (
          <div
            key={label}
            class={yours ? 'yours' : undefined}
            style={{ '--share': `${(100 * mean_ticks) / most}%` }}
          >
            <dt>{label}</dt>
            <dd>{formatNumber(mean_ticks)}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">
        Means over the {counted(own.tried - own.failed, 'maze')} without loops that it passed. The
        built-in strategies think for free.
      </p>
    </section>
  );
}

export function TestAnswer({ session }: { session: Session }) {
  const report = session.report<TestReport>();
  if (!report) return null;
  const { size, treasures, inside, ticks } = report.groups[0].run;
  const [tried = 0, failed = 0] = (['tried', 'failed'] as const).map((key) =>
    report.groups.reduce((sum, group) => sum + group[key], 0),
  );
  const title =
    failed > 0
      ? `Fails in ${formatNumber(failed)} of ${counted(tried, 'maze')}`
      : `Passes in ${counted(tried, 'maze')}`;
  return (
    <>
      <Verdict good={failed === 0 && tried > 0} title={title}>
        <p>
          To pass, it must collect {counted(treasures, 'treasure')} within {counted(ticks, 'tick')},{' '}
          {inside ? 'from inside a maze' : 'growing its own maze on a farm'} of {size} × {size}.
        </p>
      </Verdict>
      <Ticks {...report} />
    </>
  );
}
