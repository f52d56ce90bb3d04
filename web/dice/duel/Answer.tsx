import type { Session } from '../../shell/state/session';
import { Facts } from '../../shell/ui/Facts';
import { Verdict } from '../../shell/ui/Verdict';
import { ordinal, percent, price, upTo } from '../format';
import { type DuelFrame, type Solved, selectionOf, squareAt } from './map';

function Selected({ session, frame }: { session: Session; frame: DuelFrame }) {
  const { target, for_points: usual } = frame.state;
  const { pair, seat } = selectionOf(session, target);
  const square = squareAt(frame, pair, seat);
  const open = (command: string) => {
    const game = ['dice', 'target', 'ending'].map((name) => [name, session.option(name)]);
    const options = { ...Object.fromEntries(game), scores: pair.join(), seat: String(seat) };
    session.open({ command, options, inputs: [] });
  };
  return (
    <section aria-label="The square selected">
      <h2>The {ordinal(seat)} player's turn at</h2>
      <div class="dice-scores">
        {pair.map((score, at) => (
          <label key={at}>
            <span>{ordinal(at + 1)} player</span>
            <select
              value={score}
              onChange={({ currentTarget }) =>
                session.setView({ at: pair.with(at, Number(currentTarget.value)).join() })
              }
            >
              {upTo(target).map((value) => (
                <option key={value}>{value}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
      {square && (
        <Facts
          facts={{
            'Chance of winning': percent(square.wins),
            'Lost by a turn for points': price(square.loss),
            'Average score': `${square.mean.toFixed(2)}, not ${usual.expected.toFixed(2)}`,
            'Blank turns': `${percent(square.zero)}, not ${percent(usual.zero)}`,
          }}
        />
      )}
      <div class="button-row wrapping">
        <button type="button" class="button" onClick={() => open('dice advise')}>
          Advise here
        </button>
        <button type="button" class="button" onClick={() => open('dice table')}>
          Table for here
        </button>
      </div>
    </section>
  );
}

function Outcome({ solved }: { solved: Solved }) {
  const { first_player_wins: wins, largest_loss: dearest } = solved;
  if (wins === null) return <Verdict good={false} title="Not solved back to the start" />;
  return (
    <Verdict good title={`First player: ${wins.toFixed(7)}`}>
      <p>
        That is the chance if both play to win. If both play for points it is{' '}
        {solved.first_player_wins_for_points.toFixed(7)}.
      </p>
      {dearest.loss > 0 && (
        <p>
          A turn played for points costs most for the {ordinal(dearest.seat)} player at{' '}
          {dearest.scores.join('–')}: {price(dearest.loss)} percentage points.
        </p>
      )}
    </Verdict>
  );
}

export function Answer({ session }: { session: Session }) {
  const solved = session.report<Solved>();
  const frame = session.timeline.frame.value as DuelFrame | undefined;
  return (
    <>
      {solved && <Outcome solved={solved} />}
      {frame?.layers.map && <Selected session={session} frame={frame} />}
    </>
  );
}
