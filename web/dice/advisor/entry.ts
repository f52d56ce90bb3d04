import type { Texts } from '../../shell/links/link';
import type { Session } from '../../shell/state/session';
import { sorted } from '../Die';
import { type Choice, numberOf, type Standing } from '../reports';
import { scoresOf } from '../Scores';

export interface Option extends Choice {
  readonly held: string;
  readonly points: number;
  readonly then?: string;
  readonly distribution: readonly number[];
}

export interface Advised extends Standing {
  readonly options: readonly Option[];
  readonly why: string;
  readonly held: string;
  readonly rolled: string;
}

export type Pile = 'held' | 'rolled';

/** The dice tapped in so far. A roll waits in the view until it is whole; only then is it put to
 * the core. */
export class Entry {
  readonly #session: Session;
  readonly #past: { options: Texts; view: Texts }[] = [];

  constructor(session: Session) {
    this.#session = session;
  }

  get dice(): number {
    return numberOf(this.#session, 'dice');
  }

  get held(): string {
    return this.#letters('held');
  }

  get rolled(): string {
    return (
      this.#letters('rolled') || sorted(this.#session.view.value.rolling ?? '').slice(0, this.dice)
    );
  }

  get missing(): number {
    return this.dice - this.held.length - this.rolled.length;
  }

  /** The pile that the pad adds to. */
  get pile(): Pile {
    return this.#session.view.value.pile === 'held' ? 'held' : 'rolled';
  }

  /** Whether the next thing needed is more dice, not advice. */
  get awaitsRoll(): boolean {
    const begun = this.#session.view.value.rolling !== undefined;
    return this.missing > 0 && !this.#letters('rolled') && (begun || this.held === '');
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  add(letter: string): void {
    if (this.missing > 0) this.#setPile(sorted(this[this.pile] + letter));
  }

  remove(letter: string): void {
    if (this[this.pile].includes(letter)) this.#setPile(this[this.pile].replace(letter, ''));
  }

  /** Moves on to the position after a choice. Stopping adds the points to the user's score. */
  choose({ choice, held, points }: Option): void {
    if (choice !== 'stop') {
      this.#change({ held, rolled: '' }, choice === 'roll' ? { rolling: '' } : {});
      return;
    }
    const seat = numberOf(this.#session, 'seat') - 1;
    const scores = scoresOf(this.#session).map((score, at) => score + (at === seat ? points : 0));
    this.#change({ held: '', rolled: '', scores: scores.join() }, {});
  }

  clear(): void {
    this.#change({ held: '', rolled: '' }, {});
  }

  restart(): void {
    const scores = scoresOf(this.#session).map(() => 0);
    this.#change({ held: '', rolled: '', scores: scores.length > 1 ? scores.join() : '' }, {});
  }

  setOptions(options: Texts): void {
    this.#change(options, this.#session.view.value);
  }

  undo(): void {
    const before = this.#past.pop();
    if (before) this.#show(before.options, before.view);
  }

  /** Dice typed with counts or slashes are shown as the core has read them. */
  #letters(name: Pile): string {
    const text = this.#session.option(name);
    if (/^[TRHCK]{0,20}$/.test(text)) return sorted(text);
    return this.#session.report<Advised>()?.[name] ?? '';
  }

  #setPile(letters: string): void {
    const [held, rolled] = this.pile === 'held' ? [letters, this.rolled] : [this.held, letters];
    const whole = held.length + rolled.length === this.dice;
    const view = { pile: this.pile, ...(rolled && !whole && { rolling: rolled }) };
    this.#change({ held, rolled: whole ? rolled : '' }, view, 'tapping');
  }

  #change(changes: Texts, view: Texts, mergeKey?: string): void {
    const { options } = this.#session.setup.value;
    this.#past.push({ options, view: this.#session.view.value });
    this.#show({ ...options, ...changes }, view, mergeKey);
  }

  #show(options: Texts, view: Texts, mergeKey?: string): void {
    const session = this.#session;
    const setup = session.setup.value;
    const same = Object.keys({ ...setup.options, ...options }).every(
      (name) => options[name] === setup.options[name],
    );
    if (same) session.view.value = view;
    else session.open({ ...setup, options, view }, { mergeKey });
  }
}
