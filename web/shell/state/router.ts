// Turns an address or dropped files into a screen.
import { signal } from '@preact/signals';
import { SpelunkError } from '../../../wasm/types';
import { asSentence, decodeText } from '../format';
import { type Place, readLink } from '../links/link';
import { packer } from '../links/packer';
import type { Card, Puzzle } from '../puzzle';
import { warmUp } from '../workers/pool';
import { keepAddress } from './address';
import { droppedFiles, hasExtension, LINK_EXTENSION, readFiles } from './files';
import { faultOf, notify } from './notices';
import { setupFor } from './placing';
import { Session } from './session';
import { Shelf } from './shelf';

export type Screen =
  | { readonly kind: 'home' | 'loading' }
  | { readonly kind: 'puzzle'; readonly session: Session }
  | { readonly kind: 'lesson'; readonly puzzle: Puzzle }
  | { readonly kind: 'failed'; readonly title: string; readonly message: string };

function puzzleFor(puzzles: readonly Puzzle[], command: string): Puzzle {
  const puzzle = puzzles.find(({ modes }) => modes.some((mode) => mode.command === command));
  if (puzzle) return puzzle;
  throw SpelunkError.of('usage', `the page has no view of ${command}; spelunk replay runs it`);
}

export class Router {
  readonly shelf: Shelf;
  readonly screen = signal<Screen>({ kind: 'loading' });
  /** Settles once the first screen is on show. */
  readonly started: Promise<void>;
  #following: Promise<void>;
  #stopWriting = () => {};
  #visits = 0;

  constructor(cards: readonly Card[]) {
    this.shelf = new Shelf(cards);
    addEventListener('popstate', () => (this.#following = this.#follow()));
    this.started = this.#following = this.#follow();
    // Workers start while the home page is read. A failure is reported when one is needed.
    if (this.screen.peek().kind === 'home') warmUp().catch(() => {});
  }

  get session(): Session | undefined {
    const screen = this.screen.value;
    return screen.kind === 'puzzle' ? screen.session : undefined;
  }

  get puzzle(): Puzzle | undefined {
    const screen = this.screen.value;
    return screen.kind === 'lesson' ? screen.puzzle : this.session?.puzzle;
  }

  async openDrop(transfer: DataTransfer): Promise<void> {
    const visit = this.#visits;
    const loading = this.shelf.takeFor([...transfer.files].map(({ name }) => name));
    const extensions = loading.then((all) =>
      all.flatMap(({ commands }) =>
        commands.flatMap(({ inputs }) => inputs.map((it) => it.extension)),
      ),
    );
    const files = await readFiles(await droppedFiles(transfer, extensions));
    const link = files.find((file) => hasExtension(file, LINK_EXTENSION));
    // A link that is still opening comes first, since the files may be meant for it.
    const [puzzles] = await Promise.all([loading, this.#following]);
    const commands = puzzles.flatMap((puzzle) => puzzle.commands);
    const session = this.session?.comparison.chosen.value;
    let place: Place;
    if (link) {
      const fragment = /#\/\S*/.exec(decodeText(link.bytes))?.[0];
      if (!fragment) throw SpelunkError.of('input', `there is no Spelunk link in ${link.label}`);
      place = await readLink(fragment, commands, packer);
    } else {
      const preferred = [session?.puzzle ?? [], puzzles].flat();
      const modes = [session?.mode.value ?? [], preferred.flatMap(({ modes }) => modes)].flat();
      const offered = [...new Set(modes)].flatMap(
        (mode) => commands.find(({ name }) => name === mode.command) ?? [],
      );
      place = await setupFor(files, offered, session?.setup.value);
    }
    if (visit !== this.#visits) return;
    const puzzle = puzzleFor(puzzles, place.command);
    if (puzzle === session?.puzzle && !link) session.open(place);
    else this.#enter(puzzle, place, true);
  }

  async #follow(): Promise<void> {
    const visit = ++this.#visits;
    this.#stopWriting();
    const fragment: string = history.state?.link ?? location.hash;
    if (/^#?\/?$/.test(fragment)) return this.#show({ kind: 'home' });
    const [, learn, name = '', rest = ''] = /^#\/(learn\/)?([^/?]*)\/?(.*)$/s.exec(fragment) ?? [];
    let title = 'Spelunk cannot start';
    try {
      const puzzle = await this.shelf.take(name);
      title = 'This link cannot be opened';
      if (puzzle && learn && !rest) {
        if (visit === this.#visits) this.#show({ kind: 'lesson', puzzle });
        return;
      }
      const first = rest ? undefined : puzzle?.gallery.first();
      const place = first ?? (await readLink(fragment, puzzle?.commands ?? [], packer));
      if (visit === this.#visits)
        this.#enter(puzzleFor(puzzle ? [puzzle] : [], place.command), place, false);
    } catch (error) {
      const message = asSentence(faultOf(error).message);
      if (visit === this.#visits) this.#show({ kind: 'failed', title, message });
    }
  }

  #enter(puzzle: Puzzle, given: Place, push: boolean): void {
    // A link typed without an input that it needs gets an example's.
    const main = puzzle.commands.find(({ name }) => name === given.command)?.inputs[0];
    const borrows = given.inputs.length === 0 && main?.optional === false;
    const inputs = borrows ? puzzle.gallery.first(given.command)?.inputs : undefined;
    const place = inputs ? { ...given, inputs } : given;
    const session = new Session(puzzle, place);
    if (place.revision !== undefined && place.revision !== session.info.value.revision) {
      notify(`This link was made by another version of ${place.command}, so the steps may differ.`);
    }
    this.#show({ kind: 'puzzle', session });
    // A frame shares its history with the page around it.
    if (!session.embedded) this.#stopWriting = keepAddress(session, push);
  }

  #show(screen: Screen): void {
    this.#stopWriting();
    this.session?.dispose();
    this.screen.value = screen;
    document.title = this.puzzle ? `${this.puzzle.title} · Spelunk` : 'Spelunk';
  }
}
