import { Lightbulb, Move, Pause, Play, RotateCcw, Undo2 } from 'lucide-preact';
import { Key } from '../../shell/canvas/Key';
import type { Session } from '../../shell/state/session';
import { IconButton } from '../../shell/ui/IconButton';
import type { Mark } from '../board/Arrow';
import { Board } from '../board/Board';
import type { Grip } from '../board/useHand';
import { marksOf, ThoughtKeys } from '../think/marks';
import type { Game } from '../types';
import { valueText } from '../words';
import { Hint, Reply } from './Engine';
import { SetUp, setUpGrip } from './SetUp';
import { LEVELS, SEATS, Table } from './table';

function Tools({ table }: { table: Table }) {
  const { session, seat, level, paused, hinting, editing, shown } = table;
  const toggle = (key: string, isOn: boolean, value: string) => () =>
    session.setView({ [key]: isOn ? undefined : value });
  return (
    <div class="stage-bar">
      <div class="button-row">
        <select
          class="stage-select"
          aria-label="Players"
          value={seat.value}
          onChange={(event) =>
            session.setView({ you: event.currentTarget.value, paused: undefined })
          }
        >
          {Object.entries(SEATS).map(([name, label]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
        <select
          class="stage-select"
          aria-label="Strength"
          value={level.value}
          onChange={(event) => session.setView({ level: event.currentTarget.value })}
        >
          {Object.entries(LEVELS).map(([name, { label }]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      </div>
      <div class="button-row">
        {seat.value === 'none' && (
          <IconButton
            label={paused.value ? 'Let the engines go on' : 'Hold the engines'}
            icon={paused.value ? Play : Pause}
            onClick={toggle('paused', paused.value, 'yes')}
          />
        )}
        <button
          type="button"
          class="button"
          aria-pressed={hinting.value}
          onClick={toggle('hints', hinting.value, 'on')}
        >
          <Lightbulb size={16} aria-hidden="true" /> Hints
        </button>
        <button
          type="button"
          class="button"
          aria-pressed={editing.value}
          onClick={toggle('tool', editing.value, 'set-up')}
        >
          <Move size={16} aria-hidden="true" /> Set up
        </button>
        <IconButton
          label="Undo"
          icon={Undo2}
          disabled={!shown.value?.moves.length}
          onClick={() => table.undo()}
        />
        <IconButton label="New game" icon={RotateCcw} onClick={() => table.set('start')} />
      </div>
    </div>
  );
}

function playingGrip(table: Table, { board }: Game): Grip {
  return {
    canLift: (square) => board.pieces.some(({ at, side }) => at === square && side === board.turn),
    onMove: (from, to) => table.play(`${from}-${to}`),
  };
}

export function Picture({ session }: { session: Session }) {
  const table = Table.of(session);
  const { timeline } = session;
  const [shown, settled, editing] = [table.shown.value, table.settled.value, table.editing.value];
  const live = editing || settled?.over || timeline.playhead.playing.value ? undefined : settled;
  const yours = live && table.isYours(live.board.turn) ? live : undefined;
  const isHeld = table.seat.value === 'none' && table.paused.value;
  const isEngines = !yours && !isHeld && timeline.step.value === timeline.length.value;
  const wantsHint = table.hinting.value && !isEngines;
  const hint =
    wantsHint && table.hint.value?.position === live?.board.position ? table.hint.value : undefined;

  const marks: Mark[] = [
    ...(shown?.moves.slice(-1) ?? []).map((move): Mark => ({ move, kind: 'last' })),
    ...(live?.must_jump ? live.legal : []).map((move): Mark => ({ move, kind: 'jump' })),
    ...(hint ? marksOf(hint) : []),
  ];
  const labelOf = (move: string) => {
    const choice = hint?.choices.find((choice) => choice.move === move);
    return choice && (choice.ending ?? valueText(choice));
  };
  const grip = editing
    ? settled && setUpGrip(table, settled.board)
    : yours && playingGrip(table, yours);
  return (
    <>
      <div class="stage salta-stage">
        <Tools table={table} />
        <Board
          board={shown?.board}
          flipped={table.seat.value === 'red'}
          marks={marks}
          watched={hint?.target?.at}
          grip={grip}
          legal={yours?.legal}
          labelOf={labelOf}
        >
          <Key colour="lamp" shape="wedge">
            Can move
          </Key>
          <Key colour="violet" shape="line">
            Must jump
          </Key>
          {hint && <ThoughtKeys thought={hint} />}
        </Board>
        {table.refusal.value && (
          <p class="fault salta-refusal" role="alert">
            {table.refusal.value}
          </p>
        )}
      </div>
      {editing && shown && <SetUp table={table} board={shown.board} />}
      {live && isEngines && <Reply table={table} game={live} />}
      {live && wantsHint && <Hint table={table} game={live} />}
    </>
  );
}
