import { SpelunkError } from '../../../wasm/types';
import type { Card, Puzzle } from '../puzzle';
import { withThread } from '../workers/pool';

/** Loads each puzzle's views and commands once, when they are first needed. */
export class Shelf {
  readonly cards: readonly Card[];
  readonly #loaded = new Map<Card, Promise<Puzzle>>();

  constructor(cards: readonly Card[]) {
    this.cards = cards;
  }

  /** Undefined if there is no puzzle of that name. */
  take(name: string): Promise<Puzzle> | undefined {
    const card = this.cards.find((it) => it.name === name);
    return card && this.#take(card);
  }

  takeAll(): Promise<Puzzle[]> {
    return Promise.all(this.cards.map((card) => this.#take(card)));
  }

  #take(card: Card): Promise<Puzzle> {
    const puzzle = this.#loaded.get(card) ?? this.#load(card);
    this.#loaded.set(card, puzzle);
    return puzzle;
  }

  async #load(card: Card): Promise<Puzzle> {
    const unreachable = () => {
      throw SpelunkError.of(
        'internal',
        'a part of the page could not be loaded; reload to try again',
      );
    };
    try {
      const [{ modes, gallery, lesson }, { commands }] = await Promise.all([
        card.load().catch(unreachable),
        withThread((thread) => thread.call('catalogue'), card.name),
      ]);
      return { ...card, modes, gallery, lesson, commands };
    } catch (error) {
      this.#loaded.delete(card);
      throw error;
    }
  }
}
