import type { Texts } from '../../shell/links/link';
import type { Session } from '../../shell/state/session';
import { type Choice, numberOf, type Standing } from '../reports';

/** One decision, or a move that was forced. */
export interface Deed extends Choice {
  readonly turn: number;
  readonly seat: number;
  /** Its number among the user's moves. */
  readonly move: number | null;
  readonly held: string;
  readonly rolled: string;
  readonly points?: number;
  readonly busted?: boolean;
  readonly total?: number;
  readonly why?: string;
}

export interface Legal extends Choice {
  readonly letter: string;
}

export interface Game extends Standing {
  readonly winner: number | null;
  readonly roll_off?: readonly (number | null)[];
  readonly last_round: boolean;
  readonly held?: string;
  readonly rolled?: string;
  readonly legal?: readonly Legal[];
  readonly hint?: string;
  readonly moves: string;
  readonly total_loss: number;
  readonly history: readonly Deed[];
}

export function nameOf(session: Session, game: Game, seat: number): string {
  if (seat === numberOf(session, 'seat')) return 'You';
  return game.scores.length === 2 ? 'Computer' : `Player ${seat}`;
}

export function outcomeOf(session: Session, game: Game): string | undefined {
  if (game.winner === null) return undefined;
  const name = nameOf(session, game, game.winner);
  return `${name} ${name === 'You' ? 'win' : 'wins'}`;
}

/** One game is one entry in the history, since it has an Undo of its own. */
export function setGame(session: Session, changes: Texts): void {
  const setup = session.setup.value;
  const options = { ...setup.options, ...changes };
  session.open({ ...setup, options }, { mergeKey: `game ${options.seed}` });
}
