import { Roll } from '../Die';
import type { Deed } from './game';

function resultOf(last: Deed): string {
  if (last.points === undefined) return '';
  return last.busted ? `bust, still ${last.total}` : `+${last.points} makes ${last.total}`;
}

/** Every turn roll by roll, the newest first. */
export function Log({
  history,
  nameOf,
}: {
  history: readonly Deed[];
  nameOf: (seat: number) => string;
}) {
  const endings = history.filter((deed) => deed.choice === 'stop').reverse();
  return (
    <ol class="dice-log" aria-label="Turns, the newest first">
      {endings.map((last) => (
        <li key={last.turn}>
          <p>
            <strong>{nameOf(last.seat)}</strong> <span>{resultOf(last)}</span>
          </p>
          <div>
            {history
              .filter(({ turn, rolled }) => turn === last.turn && rolled)
              .map(({ held, rolled, choice }) => (
                <Roll key={held} dice={rolled} taken={choice} />
              ))}
          </div>
        </li>
      ))}
    </ol>
  );
}
