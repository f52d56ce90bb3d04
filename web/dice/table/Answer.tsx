import type { Session } from '../../shell/state/session';
import { useReport } from '../../shell/ui/hooks';
import { Verdict } from '../../shell/ui/Verdict';
import { percent } from '../format';
import { HEURISTIC_NOTE } from '../reports';
import type { Card } from './card';

export function Answer({ session }: { session: Session }) {
  const { report: card } = useReport<Card>(session);
  if (!card) return null;
  const average = `${card.expected.toFixed(3)} points a turn`;
  return (
    <Verdict good title={card.win === undefined ? average : `${percent(card.win)} to win`}>
      <p>
        The table is exact for every choice between rolling and stopping. If you also take the best
        dice, you average {average} and bust {percent(card.bust)} of the time.
      </p>
      {card.goal === 'win-heuristic' && <p class="hint">{HEURISTIC_NOTE}</p>}
    </Verdict>
  );
}
