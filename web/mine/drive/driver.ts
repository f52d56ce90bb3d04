import { textFile } from '../../../wasm/files';
import { decodeText } from '../../shell/format';
import type { Session } from '../../shell/state/session';

export interface Played {
  readonly done: boolean;
  readonly steps: number;
  readonly unwrapped: number;
  readonly worker: number;
  readonly legal: readonly string[];
}

/** Keys that are held down must not pile up. */
const MOST_WAITING = 12;
const UNDO = 'undo';

/** Adds moves to the input, each once the core has said what is legal after the one before. */
export class Driver {
  readonly #session: Session;
  readonly #waiting: string[] = [];

  constructor(session: Session) {
    this.#session = session;
  }

  /** A whole action, or a letter for the first legal action that starts with it. */
  move(wish: string): void {
    if (this.#waiting.length < MOST_WAITING) this.#waiting.push(wish);
    this.resume();
  }

  undo(): void {
    this.move(UNDO);
  }

  restart(): void {
    this.#waiting.length = 0;
    this.#setMoves('');
  }

  /** To be called whenever a result comes in. */
  resume(): void {
    while (this.#waiting.length > 0 && !this.#session.job.value?.running.value) {
      const wish = this.#waiting.shift() as string;
      const moves = decodeText(this.#session.input('moves')?.bytes ?? new Uint8Array()).trimEnd();
      const action = this.#session.report<Played>()?.legal.find((legal) => legal.startsWith(wish));
      if (wish === UNDO) this.#setMoves(moves.replace(/[a-z]\s*(\([^()]*\))?$/i, ''));
      else if (action) this.#setMoves(moves + action);
    }
  }

  #setMoves(moves: string): void {
    const label = this.#session.input('moves')?.label ?? 'my.moves';
    this.#session.setInput('moves', [textFile('moves', moves, label)], {
      opening: Infinity,
      mergeKey: 'drive',
    });
  }
}
