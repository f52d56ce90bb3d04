// Turns an address or dropped files into a screen.
import { signal } from '@preact/signals';
import { type CommandInfo, SpelunkError } from '../../../wasm/types';
import { asSentence, decodeText } from '../format';
import { type Place, readLink } from '../links/link';
import { packer } from '../links/packer';
import type { Puzzle } from '../puzzle';
import { warmUp, withThread } from '../workers/pool';
import { keepAddress } from './address';
import { droppedFiles, hasExtension, LINK_EXTENSION, readFiles } from './files';
import { examplesOf, setupOf } from './gallery';
import { faultOf, notify } from './notices';
import { setupFor } from './placing';
import { Session } from './session';

export type Screen =
  | { readonly kind: 'home' | 'loading' }
  | { readonly kind: 'puzzle'; readonly session: Session }
  | { readonly kind: 'failed'; readonly title: string; readonly message: string };

export class Router {
  readonly puzzles: readonly Puzzle[];
  readonly screen = signal<Screen>({ kind: 'loading' });
  #commands: Promise<readonly CommandInfo[]> | undefined;
  #stopWriting = () => {};
  #visits = 0;

  constructor(puzzles: readonly Puzzle[]) {
    this.puzzles = puzzles;
    addEventListener('popstate', () => this.#follow());
    void this.#follow();
    // The core warms up while the home page is read. A failure is reported when it is needed.
    this.#loadCommands()
      .then(() => (this.screen.peek().kind === 'home' ? warmUp() : undefined))
      .catch(() => {});
  }

  get session(): Session | undefined {
    const screen = this.screen.value;
    return screen.kind === 'puzzle' ? screen.session : undefined;
  }

  async openDrop(transfer: DataTransfer): Promise<void> {
    const extensions = this.#loadCommands().then((commands) =>
      commands.flatMap(({ inputs }) => inputs.map(({ extension }) => extension)),
    );
    const files = await readFiles(await droppedFiles(transfer, extensions));
    const link = files.find((file) => hasExtension(file, LINK_EXTENSION));
    const commands = await this.#loadCommands();
    const { session } = this;
    let place: Place;
    if (link) {
      const fragment = /#\/\S*/.exec(decodeText(link.bytes))?.[0];
      if (!fragment) throw SpelunkError.of('input', `there is no Spelunk link in ${link.label}`);
      place = await readLink(fragment, commands, packer);
    } else {
      const puzzles = [session?.puzzle ?? [], this.puzzles].flat();
      const modes = [session?.mode.value ?? [], puzzles.flatMap(({ modes }) => modes)].flat();
      const offered = [...new Set(modes)].flatMap(
        (mode) => commands.find(({ name }) => name === mode.command) ?? [],
      );
      place = await setupFor(files, offered, session?.setup.value);
    }
    const puzzle = this.#puzzleFor(place.command);
    if (puzzle === session?.puzzle && !link) session.open(place);
    else this.#enter(puzzle, commands, place, true);
  }

  #loadCommands(): Promise<readonly CommandInfo[]> {
    this.#commands ??= withThread((thread) => thread.call('catalogue')).then(
      ({ commands }) => commands,
      (error) => {
        this.#commands = undefined;
        throw error;
      },
    );
    return this.#commands;
  }

  #puzzleFor(command: string): Puzzle {
    const puzzle = this.puzzles.find(({ modes }) => modes.some((mode) => mode.command === command));
    if (puzzle) return puzzle;
    throw SpelunkError.of('usage', `the page has no view of ${command}; spelunk replay runs it`);
  }

  async #follow(): Promise<void> {
    const visit = ++this.#visits;
    this.#stopWriting();
    const fragment: string = history.state?.link ?? location.hash;
    if (/^#?\/?$/.test(fragment)) return this.#show({ kind: 'home' });
    let title = 'Spelunk cannot start';
    try {
      const commands = await this.#loadCommands();
      title = 'This link cannot be opened';
      const bare = this.puzzles.find(({ name }) => fragment.replace(/\/$/, '') === `#/${name}`);
      const first = bare && examplesOf(bare.name)[0];
      const place = first ? setupOf(bare.name, first) : await readLink(fragment, commands, packer);
      if (visit === this.#visits)
        this.#enter(this.#puzzleFor(place.command), commands, place, false);
    } catch (error) {
      const message = asSentence(faultOf(error).message);
      if (visit === this.#visits) this.#show({ kind: 'failed', title, message });
    }
  }

  #enter(puzzle: Puzzle, commands: readonly CommandInfo[], given: Place, push: boolean): void {
    // A link typed with no input gets an example's.
    const example = examplesOf(puzzle.name).find(({ command }) => command === given.command);
    const borrows = given.inputs.length === 0 && example;
    const place = borrows ? { ...given, inputs: setupOf(puzzle.name, example).inputs } : given;
    const session = new Session(puzzle, commands, place);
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
    document.title = this.session ? `${this.session.puzzle.title} · Spelunk` : 'Spelunk';
  }
}
