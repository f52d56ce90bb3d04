import { capitalised, formatCompact } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { Facts } from '../../shell/ui/Facts';
import type { Labour, Matched } from '../types';
import { percent, rangeText } from '../words';
import { namesOf, shownOf } from './shown';

const perMove = ({ work, moves }: Labour) => (moves ? formatCompact(work / moves) : '–');
const wasted = ({ work, unfinished_work }: Labour) =>
  work ? percent(unfinished_work / work) : '–';

function Work({ match: { players }, names }: { match: Matched; names: readonly string[] }) {
  const rows = [
    ['A move', players.map(({ all }) => perMove(all))],
    ['Once passed', players.map(({ late }) => perMove(late))],
    ['Unfinished', players.map(({ all }) => wasted(all))],
  ] as const;
  return (
    <table class="table salta-table" aria-label="Work">
      <thead>
        <tr>
          <th>Nodes</th>
          {names.map((name, player) => (
            <th key={player}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, cells]) => (
          <tr key={label}>
            <td>{label}</td>
            {cells.map((cell, player) => (
              <td key={player}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Answer({ session }: { session: Session }) {
  const match = session.report<Matched>();
  const shown = shownOf(session);
  if (!match || !shown) return null;
  const names = namesOf(session);
  const carryOn = () =>
    session.open({
      command: 'salta play',
      options: {},
      inputs: [{ ...shown.record, name: 'game' }],
      view: { you: 'both' },
    });
  return (
    <>
      <section class="verdict" aria-label="Answer">
        <h2>
          {names[0]} scores {percent(match.score)}
        </h2>
        <Facts
          facts={{
            'Won, drawn, lost': `${match.wins}, ${match.draws}, ${match.losses}`,
            ...(match.unproved > 0 && { 'Too close to call': match.unproved }),
            '95% interval': `${percent(match.score_low)} to ${percent(match.score_high)}`,
          }}
        />
      </section>
      <section>
        <Work match={match} names={names} />
      </section>
      <section>
        <div class="scroller">
          <table class="table" aria-label="Games">
            <thead>
              <tr>
                <th>Game</th>
                <th>{names[0]} as</th>
                <th>Its lead</th>
              </tr>
            </thead>
            <tbody>
              {match.results.map((bout) => (
                <tr key={bout.game} class={bout === shown.bout ? 'chosen' : undefined}>
                  <td>
                    <button type="button" onClick={() => session.visit({ game: `${bout.game}` })}>
                      Game {bout.game}
                    </button>
                  </td>
                  <td>{capitalised(bout.first_plays)}</td>
                  <td>{rangeText(bout.lead)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <button type="button" class="button" onClick={carryOn}>
          Study game {shown.bout.game}
        </button>
      </section>
    </>
  );
}
