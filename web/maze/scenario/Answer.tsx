import { counted, formatNumber } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { Verdict } from '../../shell/ui/Verdict';
import { type Problem, problemShown, type Solved } from './report';

const MOST_LISTED = 200;

/** Those that differ come first. Of too many, an even spread is listed, as files go from short to long. */
function listed(problems: readonly Problem[], shown: number): Problem[] {
  const stride = Math.ceil(problems.length / MOST_LISTED);
  const wrong = problems.filter(({ matches }) => !matches).slice(0, MOST_LISTED);
  const isListed = ({ matches, number }: Problem, index: number) =>
    matches && (index % stride === 0 || number === shown);
  return [...wrong, ...problems.filter(isListed)];
}

export function Answer({ session }: { session: Session }) {
  const report = session.report<Solved>();
  if (!report) return null;
  const { solved, matched, problems, work } = report;
  const shown = problemShown(session);
  const rows = listed(problems, shown);
  return (
    <>
      <Verdict
        good={matched === solved && report.stopped === 'proved'}
        title={`${formatNumber(matched)} of ${formatNumber(solved)} lengths match`}
      >
        <p>
          A diagonal costs √2 and may not cut a corner. A* expands {counted(work, 'cell')} in all.
        </p>
      </Verdict>
      <section aria-label="Problems">
        <table class="table">
          <thead>
            <tr>
              <th>Problem</th>
              <th>Shortest</th>
              <th>Listed</th>
              <th>Cells</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ number, length, listed, matches, expanded }) => (
              <tr key={number} class={number === shown ? 'chosen' : undefined}>
                <td>
                  <button
                    type="button"
                    aria-pressed={number === shown}
                    onClick={() => session.visit({ shown: String(number) })}
                  >
                    No. {number}
                  </button>
                </td>
                <td>{length?.toFixed(2) ?? 'no way'}</td>
                <td>{matches ? listed.toFixed(2) : <strong>≠ {listed.toFixed(2)}</strong>}</td>
                <td>{formatNumber(expanded)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length < solved && (
          <p class="hint">
            {rows.length} are listed. To see any other, give its number under More options.
          </p>
        )}
      </section>
    </>
  );
}
