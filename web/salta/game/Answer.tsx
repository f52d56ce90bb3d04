import { capitalised } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { Facts } from '../../shell/ui/Facts';
import { useLatest } from '../../shell/ui/hooks';
import { Choices, Thinking } from '../think/Thinking';
import type { Played } from '../types';
import { rangeText } from '../words';
import { Table } from './table';

function titleOf(table: Table, { result, board, must_jump }: Played): string {
  if (result) return result;
  const side = capitalised(board.turn);
  if (table.seat.value === board.turn) return must_jump ? 'You must jump' : 'Your move';
  return `${side} ${must_jump ? 'must jump' : 'to move'}`;
}

function Standing({ table, played }: { table: Table; played: Played }) {
  const needs = played.counts.map((count) => [
    `${capitalised(count.side)} needs`,
    rangeText(count),
  ]);
  const isOpen = played.counts.some(({ least, most }) => least < most);
  return (
    <section class="verdict" aria-label="Answer">
      <h2>{titleOf(table, played)}</h2>
      <Facts facts={Object.fromEntries(needs)} />
      <p class="hint">
        Moves to get home with the enemy off the board.
        {isOpen && ' A range is what could be proved.'}
      </p>
    </section>
  );
}

export function Answer({ session }: { session: Session }) {
  const table = Table.of(session);
  const latest = useLatest(session.report<Played>());
  const [shown, reply, hint] = [table.shown.value, table.reply.value, table.hint.value];
  const hasHint = table.hinting.value && hint && hint.position === shown?.board.position;
  const isRecent = reply && shown?.moves.slice(-2).includes(reply.move);
  return (
    <>
      {latest && <Standing table={table} played={latest} />}
      {hasHint && (
        <section aria-label="Hint">
          <h2>Hint: {hint.move}</h2>
          <Choices thought={hint} onPlay={(move) => table.play(move)} />
          <Thinking thought={hint} />
        </section>
      )}
      {isRecent && (
        <section aria-label="The engine’s last move">
          <h2>The engine played {reply.move}</h2>
          <p class="hint">{reply.reason}</p>
          <Thinking thought={reply} />
        </section>
      )}
    </>
  );
}
