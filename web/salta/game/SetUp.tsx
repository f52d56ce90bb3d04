import type { Grip } from '../board/useHand';
import type { BoardState, Side } from '../types';
import type { Table } from './table';

function positionText({ pieces, plies }: BoardState): string {
  const army = (side: Side) =>
    pieces.flatMap((piece) => (piece.side === side ? piece.at : [])).join() || '-';
  return `${army('green')}/${army('red')} ${plies % 2 === 0 ? 'g' : 'r'} ${plies}`;
}

/** Any piece to any square. Two pieces change places. */
export function setUpGrip(table: Table, board: BoardState): Grip {
  return {
    swaps: true,
    canLift: (square) => board.pieces.some(({ at }) => at === square),
    onMove(from, to) {
      const swapped: Record<string, string> = { [from]: to, [to]: from };
      const pieces = board.pieces.map((piece) => ({ ...piece, at: swapped[piece.at] ?? piece.at }));
      void table.set(positionText({ ...board, pieces }));
    },
  };
}

export function SetUp({ table, board }: { table: Table; board: BoardState }) {
  const set = (change: Partial<BoardState>) => table.set(positionText({ ...board, ...change }));
  const [made, turn] = [Math.floor(board.plies / 2), board.plies % 2];
  const movers = board.pieces.filter(({ side }) => side === board.turn);
  return (
    <section class="under button-row wrapping" aria-label="Set up">
      <select
        class="stage-select"
        aria-label="Side to move"
        value={turn}
        onChange={({ currentTarget }) => set({ plies: 2 * made + Number(currentTarget.value) })}
      >
        <option value={0}>Green to move</option>
        <option value={1}>Red to move</option>
      </select>
      <label class="salta-made">
        Moves made
        <input
          key={made}
          type="number"
          min={0}
          max={120}
          defaultValue={made}
          onChange={({ currentTarget }) =>
            set({ plies: 2 * Math.floor(Number(currentTarget.value)) + turn })
          }
        />
      </label>
      <button
        type="button"
        class="button"
        disabled={movers.length === board.pieces.length}
        onClick={() => set({ pieces: movers })}
      >
        Take {turn === 0 ? 'Red' : 'Green'} off
      </button>
      <button type="button" class="button" onClick={() => table.set('start')}>
        Usual start
      </button>
    </section>
  );
}
