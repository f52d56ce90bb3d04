import { capitalised, counted } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { useReport } from '../../shell/ui/hooks';
import { Sheet } from '../../shell/ui/Sheet';
import { KINDS, MOVES } from '../factory';
import { MinuteCells, MinuteHeads } from '../PlanTable';
import { Moves } from './Moves';
import type { Played } from './report';

function Stores({ game }: { game: Played }) {
  const { stock, robots } = game.log.at(-1) ?? game.log[0];
  return (
    <ul class="stores" aria-label="Stock">
      {KINDS.map((kind, k) => (
        <li key={kind} style={{ '--kind': `var(--${MOVES[kind].colour})` }}>
          <span>{capitalised(kind)}</span>
          <strong>{stock[k]}</strong>
          <span class="hint">{counted(robots[k] ?? 0, 'robot')}</span>
          <span class="robots" aria-hidden="true">
            {'●'.repeat(robots[k] ?? 0)}
          </span>
        </li>
      ))}
    </ul>
  );
}

function Log({ game }: { game: Played }) {
  const [, ...minutes] = game.log;
  if (minutes.length === 0) return null;
  return (
    <table class="table plan log" aria-label="Minutes played">
      <thead>
        <tr>
          <MinuteHeads />
          <th colSpan={2} class="words">
            Reachable
          </th>
        </tr>
      </thead>
      <tbody>
        {minutes.map((minute, index) => (
          <tr key={index} class={minute.lost > 0 ? 'slip' : undefined}>
            <MinuteCells number={index + 1} minute={minute} />
            <td class="words">
              {minute.reachable}
              {minute.lost > 0 && <span class="loses"> loses {minute.lost}</span>}
            </td>
            <td class="detail">
              <span
                class="meter"
                style={{ '--share': `${(100 * (minute.reachable ?? 0)) / (game.best || 1)}%` }}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Picture({ session }: { session: Session }) {
  const { report: game } = useReport<Played>(session);
  if (!game) return null;
  return (
    <Sheet label="Factory" class="game">
      <h2>
        Blueprint {game.id} after {counted(game.log.length - 1, 'minute')}
      </h2>
      <Stores game={game} />
      {session.setup.value.command === 'geode play' && <Moves session={session} game={game} />}
      <Log game={game} />
    </Sheet>
  );
}
