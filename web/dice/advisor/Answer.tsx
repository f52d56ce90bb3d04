import { capitalised } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { useReport } from '../../shell/ui/hooks';
import { Verdict } from '../../shell/ui/Verdict';
import { Distribution } from '../Distribution';
import { percent } from '../format';
import { HEURISTIC_NOTE } from '../reports';
import type { Advised } from './entry';

export function Answer({ session }: { session: Session }) {
  const { report } = useReport<Advised>(session);
  const best = report?.options[0];
  if (!best) return null;
  return (
    <>
      <Verdict good title={capitalised(best.label)}>
        <p>
          The turn then averages {best.expected.toFixed(3)} points, and scores nothing{' '}
          {percent(best.zero)} of the time.
          {best.win !== undefined && ` You win the game ${percent(best.win)} of the time.`}
        </p>
        {report.goal === 'win-heuristic' && <p class="hint">{HEURISTIC_NOTE}</p>}
      </Verdict>
      {report.options
        .filter(({ choice }) => choice !== 'stop')
        .map(({ choice, label, distribution }) => (
          <Distribution
            key={choice}
            title={`The score if you ${label}, in %`}
            chances={distribution}
          />
        ))}
      <p class="hint dice-keys">
        <kbd>T</kbd>
        <kbd>R</kbd>
        <kbd>H</kbd>
        <kbd>C</kbd>
        <kbd>K</kbd> add a die, <kbd>1</kbd>to <kbd>4</kbd> choose, and <kbd>Backspace</kbd> undoes.
      </p>
    </>
  );
}
