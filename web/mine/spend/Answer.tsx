import { counted, formatNumber } from '../../shell/format';
import { downloadZip } from '../../shell/state/files';
import type { Session } from '../../shell/state/session';
import { SaveButton } from '../../shell/ui/SaveButton';
import { Verdict } from '../../shell/ui/Verdict';
import type { Spending } from './report';

const ROWS = {
  spent: 'Coins spent',
  kept: 'Coins kept',
  gain: 'Points gained',
  net: 'Points less coins',
} as const;

export function Answer({ session }: { session: Session }) {
  const spending = session.report<Spending>();
  if (!spending) return null;
  const buyers = spending.tasks.filter(({ chosen }) => chosen).length;
  return (
    <>
      <Verdict
        good={spending.net >= 0}
        title={`${counted(spending.gain, 'point')} for ${counted(spending.spent, 'coin')}`}
      >
        <p>
          It buys for {buyers} of {counted(spending.tasks.length, 'task')}, and keeps{' '}
          {counted(spending.kept, 'coin')}.
        </p>
        <SaveButton
          label="purchases.zip"
          onSave={(label) =>
            downloadZip(
              label,
              session.outputs.value.filter(({ bytes }) => bytes.length > 0),
            )
          }
        />
        <button type="button" class="button" onClick={() => session.setMode('mine score')}>
          Solve with these purchases
        </button>
      </Verdict>
      <section>
        <h2>The two methods</h2>
        <table class="table" aria-label="Methods">
          <thead>
            <tr>
              <th>Total</th>
              <th>By ratio</th>
              <th>Knapsack</th>
            </tr>
          </thead>
          <tbody>
            {(Object.keys(ROWS) as (keyof typeof ROWS)[]).map((key) => (
              <tr key={key}>
                <td>{ROWS[key]}</td>
                <td>{formatNumber(spending.methods.ratio[key])}</td>
                <td>{formatNumber(spending.methods.knapsack[key])}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
