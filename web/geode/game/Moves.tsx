// Playing by hand. Each move rewrites the build order, so the address always holds the game.
import { textFile } from '../../../wasm/files';
import { capitalised } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { KINDS, MOVES, type Move, type Plan } from '../factory';
import type { Played } from './report';

interface Props {
  readonly session: Session;
  readonly game: Played;
}

function setOrder(session: Session, plan: Plan, played: number): void {
  const lines = plan.map(({ minute, robot }) => `${minute} ${robot}\n`);
  if (played > (plan.at(-1)?.minute ?? 0)) lines.push(`${played} wait\n`);
  const file = textFile('order', lines.join(''), session.input('order')?.label);
  session.setInput('order', [file], { keepsView: true });
}

function price(costs: readonly number[] = []): string {
  return costs.flatMap((cost, k) => (cost > 0 ? `${cost} ${KINDS[k]}` : [])).join(' + ');
}

function MoveButton({ session, game, move }: Props & { move: Move }) {
  const prospect = game.legal.find((other) => other.move === move);
  const make = () => {
    // Until the last move has been answered, these prospects are out of date.
    if (!prospect || session.report<Played>() !== game) return;
    const built = move === 'wait' ? [] : [{ minute: prospect.minute, robot: move }];
    setOrder(session, [...game.plan, ...built], prospect.minute);
  };
  return (
    <button type="button" class="move" aria-disabled={!prospect} onClick={make}>
      <strong style={{ color: `var(--${MOVES[move].colour})` }}>
        {move === 'wait' ? 'Wait' : `${capitalised(move)} robot`}
      </strong>
      <span class="hint">
        {move === 'wait' ? 'one minute' : price(game.costs[KINDS.indexOf(move)])}
      </span>
      <span>{prospect ? `in minute ${prospect.minute}` : 'out of reach'}</span>
      {prospect && !session.view.value.blind && (
        <span class={prospect.lost > 0 ? 'loses' : undefined}>
          best {prospect.reachable ?? '…'}
          {prospect.lost > 0 && `, loses ${prospect.lost}`}
        </span>
      )}
    </button>
  );
}

export function Moves({ session, game }: Props) {
  const played = game.log.length - 1;
  const { blind } = session.view.value;
  const undo = () => {
    const wasBuild = game.plan.at(-1)?.minute === played;
    const plan = wasBuild ? game.plan.slice(0, -1) : game.plan;
    setOrder(session, plan, wasBuild ? (plan.at(-1)?.minute ?? 0) : Math.max(played - 1, 0));
  };
  const finish = () =>
    setOrder(session, game.best_finish.plan, Number(session.report()?.options.minutes ?? played));
  return (
    <>
      <fieldset class="moves" aria-label="Next move">
        {[...KINDS, 'wait' as const].map((move) => (
          <MoveButton key={move} session={session} game={game} move={move} />
        ))}
      </fieldset>
      <div class="button-row wrapping">
        <button type="button" class="button" onClick={undo}>
          Undo
        </button>
        <button type="button" class="button" onClick={() => setOrder(session, [], 0)}>
          Start again
        </button>
        <button type="button" class="button" onClick={finish}>
          Finish it for me
        </button>
        <label class="check">
          <input
            type="checkbox"
            checked={!blind}
            onChange={() => session.setView({ blind: blind ? undefined : '1' })}
          />
          Hints
        </label>
      </div>
    </>
  );
}
