import { counted } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { useReport } from '../../shell/ui/hooks';
import { Verdict } from '../../shell/ui/Verdict';
import { Roll } from '../Die';
import { price } from '../format';
import { HEURISTIC_NOTE, numberOf } from '../reports';
import { type Deed, type Game, outcomeOf, setGame } from './game';

function Mistake({ deed, onRetry }: { deed: Deed; onRetry: () => void }) {
  return (
    <li>
      <h3>
        <span>
          Move {deed.move}: {deed.label}
        </span>{' '}
        <strong>−{price(deed.loss)}</strong>
      </h3>
      {deed.held && (
        <p>
          <span class="hint">Held</span> <Roll dice={deed.held} />
        </p>
      )}
      {deed.rolled && (
        <p>
          <span class="hint">Rolled</span> <Roll dice={deed.rolled} />
        </p>
      )}
      <p>{deed.why}</p>
      <button type="button" class="button" onClick={onRetry}>
        Replay from move {deed.move}
      </button>
    </li>
  );
}

/** The review: each of the user's mistakes, the dearest first. */
export function Answer({ session }: { session: Session }) {
  const { report: game } = useReport<Game>(session);
  if (!game) return null;
  const mistakes = game.history.filter(({ why }) => why).sort((a, b) => b.loss - a.loss);
  const moves = counted(game.moves.length, 'move');
  return (
    <>
      <Verdict
        good={game.winner ? game.winner === numberOf(session, 'seat') : mistakes.length === 0}
        title={outcomeOf(session, game) ?? 'Your game so far'}
      >
        <p>
          {mistakes.length === 0
            ? `No mistake in ${moves}.`
            : `${counted(mistakes.length, 'mistake')} in ${moves} cost ${price(game.total_loss)} percentage points of your chance of winning.`}
        </p>
        {game.goal === 'win-heuristic' && <p class="hint">{HEURISTIC_NOTE}</p>}
      </Verdict>
      {mistakes.length > 0 && (
        <section aria-label="Review">
          <h2>Review, the dearest first</h2>
          <ul class="dice-review">
            {mistakes.map((deed) => (
              <Mistake
                key={deed.move}
                deed={deed}
                onRetry={() =>
                  setGame(session, { moves: game.moves.slice(0, (deed.move ?? 1) - 1) })
                }
              />
            ))}
          </ul>
        </section>
      )}
      <p class="hint dice-keys">
        <kbd>R</kbd>
        <kbd>H</kbd>
        <kbd>C</kbd>
        <kbd>K</kbd> take, <kbd>G</kbd> goes on, <kbd>S</kbd> stops, and <kbd>Backspace</kbd>{' '}
        undoes.
      </p>
    </>
  );
}
