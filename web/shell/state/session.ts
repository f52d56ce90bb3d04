import { batch, computed, effect, type Signal, signal, untracked } from '@preact/signals';
import type { CommandInfo, Fault, NamedFile } from '../../../wasm/types';
import type { Place, Setup, Texts } from '../links/link';
import type { Mode, Playback, Puzzle } from '../puzzle';
import { examplesOf, setupOf } from './gallery';
import { Job, sameRequest } from './job';
import { type Opening, Timeline } from './timeline';

export interface Change {
  readonly opening?: Opening;
  /** Changes in a row with the same key share one entry in the history, as typing does. */
  readonly mergeKey?: string;
  readonly keepsView?: boolean;
}

/** One puzzle on the page: its setup, the search for the answer, and the timeline. */
export class Session {
  readonly puzzle: Puzzle;
  readonly commands: readonly CommandInfo[];
  readonly setup: Signal<Setup>;
  /** What is selected, and how it is shown. It goes into the link. */
  readonly view = signal<Texts>({});
  /** None while a link's own outputs are on show. */
  readonly job = signal<Job | undefined>(undefined);
  readonly timeline = new Timeline();
  /** Goes up when the user cancels, for views that run jobs of their own. */
  readonly cancels = signal(0);
  /** Goes up whenever the history should get a new entry. */
  readonly edition = signal(0);

  readonly info = computed(() => this.describe(this.setup.value.command));
  readonly mode = computed(() => {
    const { command } = this.setup.value;
    return this.puzzle.modes.find((mode) => mode.command === command) as Mode;
  });
  readonly outputs = computed(() => this.job.value?.result.value?.outputs ?? this.#linked.value);
  readonly busy = computed(
    () =>
      Boolean(this.job.value?.running.value) || Boolean(this.timeline.reel.value?.scouting.value),
  );
  readonly fault = computed(
    () => this.job.value?.fault.value ?? this.timeline.reel.value?.fault.value,
  );
  /** The same, or the place where a check found the thing checked to be invalid. */
  readonly blame = computed(() => {
    const report = this.job.value?.result.value?.report as { fault?: Fault | null } | undefined;
    return report?.fault ?? this.fault.value;
  });

  readonly #linked = signal<readonly NamedFile[]>([]);
  readonly #stopPlayback: () => void;
  #opening: Opening = 'play';
  #mergeKey: string | undefined;
  #loaded: Playback | undefined;

  constructor(puzzle: Puzzle, commands: readonly CommandInfo[], place: Place) {
    this.puzzle = puzzle;
    this.commands = commands;
    this.setup = signal(place);
    this.open(place, { opening: place.step ?? 'play' });
    this.#stopPlayback = effect(() => {
      const playback = this.mode.value.playback(this);
      untracked(() => this.#play(playback));
    });
  }

  describe(command: string): CommandInfo {
    return this.commands.find(({ name }) => name === command) as CommandInfo;
  }

  input(name: string): NamedFile | undefined {
    return this.setup.value.inputs.find((file) => file.name === name);
  }

  /** The result's report, as the mode knows it to be. */
  report<Own>() {
    return (this.job.value as Job<Own> | undefined)?.result.value?.report;
  }

  place(): Place {
    const reel = this.timeline.reel.value;
    const awaited = Number.isFinite(this.#opening) ? Number(this.#opening) : undefined;
    const step = reel && !reel.playback.placeholder ? this.timeline.bookmark.value : awaited;
    const outputs = this.mode.value.linksOutputs ? this.outputs.value : [];
    return { ...this.setup.value, outputs, view: this.view.value, step };
  }

  open(place: Place, { opening = 'play', mergeKey, keepsView }: Change = {}): void {
    const setup = { command: place.command, options: place.options, inputs: place.inputs };
    this.#opening = opening;
    this.#loaded = undefined;
    batch(() => {
      this.job.peek()?.cancel();
      this.setup.value = setup;
      const { linksOutputs, watch } = this.mode.peek();
      const linked = (linksOutputs && place.outputs) || [];
      if (!keepsView) this.view.value = place.view ?? {};
      this.#linked.value = linked;
      this.job.value = linked.length > 0 ? undefined : new Job(setup, watch?.(setup));
      if (!mergeKey || mergeKey !== this.#mergeKey) this.edition.value = this.edition.peek() + 1;
    });
    this.#mergeKey = mergeKey;
  }

  setOption(name: string, value: string): void {
    const setup = this.setup.value;
    this.open({ ...setup, options: { ...setup.options, [name]: value } }, { keepsView: true });
  }

  /** Replaces the files of that input. */
  setInput(name: string, files: readonly Omit<NamedFile, 'name'>[], change?: Change): void {
    const setup = this.setup.value;
    const others = setup.inputs.filter((input) => input.name !== name);
    this.open(
      { ...setup, inputs: [...others, ...files.map((file) => ({ ...file, name }))] },
      change,
    );
  }

  /** Files carry over by name, so a solution just found is there to be checked. If the main input
   * does not, the mode opens with an example. */
  setMode(command: string): void {
    const info = this.describe(command);
    const sources = [this.outputs.value, this.setup.value.inputs];
    const carried = info.inputs.map(({ name, many }) => {
      const named = sources.map((files) => files.filter((file) => file.name === name));
      const files = named.find(({ length }) => length > 0) ?? [];
      return many || files.length === 1 ? files : [];
    });
    const example = examplesOf(this.puzzle.name).find((example) => example.command === command);
    if (example && !carried[0]?.length) {
      this.open(setupOf(this.puzzle.name, example));
      return;
    }
    const inputs = info.inputs.flatMap(({ name, extension, optional, many }, index) => {
      if (carried[index]?.length || optional || many) return carried[index] ?? [];
      return { name, label: name + extension, bytes: new Uint8Array() };
    });
    this.open({ command, options: {}, inputs });
  }

  setView(changes: Readonly<Record<string, string | undefined>>): void {
    const merged = Object.entries({ ...this.view.value, ...changes });
    this.view.value = Object.fromEntries(
      merged.filter(([, value]) => value !== undefined),
    ) as Texts;
  }

  rerun(): void {
    this.open(this.setup.value, { keepsView: true });
  }

  cancel(): void {
    this.job.value?.cancel();
    this.timeline.reel.value?.stopScouting();
    this.cancels.value++;
  }

  dispose(): void {
    this.#stopPlayback();
    this.job.peek()?.cancel();
    this.timeline.dispose();
  }

  #play(playback: Playback | undefined): void {
    if (playback && this.#loaded && sameRequest(playback.request, this.#loaded.request)) return;
    this.#loaded = playback;
    if (!playback) {
      this.timeline.unload();
      return;
    }
    const info = this.describe(playback.request.command);
    const opening = this.#opening === 'play' ? (playback.opening ?? 'play') : this.#opening;
    this.timeline.load(playback, info, playback.placeholder ? 0 : opening);
    if (!playback.placeholder) this.#opening = 'play';
  }
}
