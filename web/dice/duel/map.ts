// What `dice duel` reports; core/dice/game/duel_command.c is the other end.
import type { Frame } from '../../shell/state/reel';
import type { Session } from '../../shell/state/session';
import type { Outlook } from '../reports';

export type Pair = readonly [first: number, second: number];

export interface Solved {
  readonly first_player_wins: number | null;
  readonly first_player_wins_for_points: number;
  readonly largest_loss: { readonly scores: Pair; readonly seat: number; readonly loss: number };
}

export type DuelFrame = Frame<{ target: number; last?: Pair; for_points: Outlook }>;

/** One player about to start a turn at one pair of scores. */
export interface Square {
  readonly wins: number;
  readonly loss: number;
  readonly mean: number;
  readonly zero: number;
  /** Whether playing to win risks a blank turn more often than playing for points does. */
  readonly bolder: boolean;
}

const FIELDS = 4;

/** Undefined until it is solved. Seats count from 1. */
export function squareAt(
  { state, layers }: DuelFrame,
  [first, second]: Pair,
  seat: number,
): Square | undefined {
  const index = (first * state.target + second) * 2 + seat - 1;
  const fields = layers.map && new Float64Array(layers.map.buffer, index * FIELDS * 8, FIELDS);
  const [wins = -1, loss = 0, mean = 0, zero = 0] = fields ?? [];
  return wins < 0 ? undefined : { wins, loss, mean, zero, bolder: zero > state.for_points.zero };
}

export function selectionOf(session: Session, target: number): { pair: Pair; seat: number } {
  const { at = '', seat } = session.view.value;
  const [first = 0, second = 0] = (at.match(/\d+/g) ?? []).map((text) =>
    Math.min(Number(text), target - 1),
  );
  return { pair: [first, second], seat: seat === '2' ? 2 : 1 };
}
