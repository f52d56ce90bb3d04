import { formatNumber } from '../format';
import type { Session } from '../state/session';

/** The counters of both runs at this step. */
export function PairedCounters({ sessions }: { sessions: readonly Session[] }) {
  const columns = sessions.map(({ timeline, fault }) =>
    fault.value ? {} : (timeline.frame.value?.state.counters ?? {}),
  );
  const labels = [...new Set(columns.flatMap((counters) => Object.keys(counters)))];
  if (labels.length === 0) return null;
  return (
    <table class="table paired">
      <thead>
        <tr>
          <th>At this step</th>
          <th>A</th>
          <th>B</th>
        </tr>
      </thead>
      <tbody>
        {labels.map((label) => (
          <tr key={label}>
            <td>{label}</td>
            {columns.map((counters, index) => (
              <td key={index}>
                {counters[label] === undefined ? '–' : formatNumber(counters[label])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
