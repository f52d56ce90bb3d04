import { counted, formatNumber } from '../format';
import type { Session } from '../state/session';
import { Verdict } from '../ui/Verdict';
import type { Race } from './standings';

export function Answer({ session }: { session: Session }) {
  const race = session.report<Race>();
  if (!race?.heats) return null;
  const [winner] = race.standings;
  const failing = race.standings.filter(({ solved }) => solved < race.heats).length;
  return (
    <Verdict
      good={winner.solved > 0}
      title={winner.solved > 0 ? `First: ${winner.label}` : 'No heat was solved'}
    >
      <p>
        It solves {formatNumber(winner.solved)} of {counted(race.heats, 'heat')}, and none does
        better in {formatNumber(winner.wins)}.
        {failing > 0 && ` ${failing} of the ${race.standings.length} fail at least once.`}
      </p>
      <p class="hint">
        The order is by heats solved, then by{' '}
        {race.measures.map(({ label }) => label.toLowerCase()).join(', then by ')}. Means are over
        the heats solved.
      </p>
    </Verdict>
  );
}
