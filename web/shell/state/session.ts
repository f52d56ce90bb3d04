import { batch, computed, effect, type Signal, signal, untracked } from '@preact/signals';
import type { CommandInfo, Fault, NamedFile } from '../../../wasm/types';
import { type Place, type Setup, type Texts, withDefaults } from '../links/link';
import type { Mode, Playback, Puzzle } from '../puzzle';
import { Comparison } from './comparison';
import { Handover } from './handover';
import { Job, sameRequest } from './job';
import { Playhead } from './playhead';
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
  /** For the second run of a comparison, the first. They share the comparison and a playhead. */
  readonly leader: Session | undefined;
  readonly comparison: Comparison;
  readonly rival = computed((): Session | undefined =>
    this.leader ? undefined : this.comparison.second.value,
  );
  readonly setup: Signal<Setup>;
  /** What is selected, and how it is shown. It goes into the link. */
  readonly view = signal<Texts>({});
  /** None while a link's own outputs are on show. */
  readonly job = signal<Job | undefined>(undefined);
  readonly timeline: Timeline;
  readonly embedded: boolean;
  /** Goes up whenever the history should get a new entry. */
  readonly edition = signal(0);

  readonly info = computed(() => this.describe(this.setup.value.command));
  /** The same as `setup`, with a default for each option that it leaves out. */
  readonly fullSetup = computed((): Setup => {
    const setup = this.setup.value;
    return { ...setup, options: withDefaults(setup.options, this.info.value) };
  });
  readonly mode = computed(() => {
    const { command } = this.setup.value;
    return this.puzzle.modes.find((mode) => mode.command === command) as Mode;
  });
  readonly outputs = computed(() => this.job.value?.result.value?.outputs ?? this.#linked.value);
  readonly #sideJobs = signal<readonly Job[]>([]);
  readonly #jobs = computed(() => [this.job.value ?? [], this.#sideJobs.value].flat());
  readonly busy = computed(
    () =>
      this.#jobs.value.some(({ running }) => running.value) ||
      Boolean(this.timeline.reel.value?.scouting.value),
  );
  readonly cancelled = computed(() =>
    this.#jobs.value.some((job) => !job.running.value && job.cancelled),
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
  readonly #handover = new Handover();
  readonly #stopPlayback: () => void;
  #opening: Opening = 'play';
  #disposed = false;
  #mergeKey: string | undefined;
  #loaded: Playback | undefined;

  constructor(puzzle: Puzzle, place: Place, leader?: Session) {
    this.puzzle = puzzle;
    this.leader = leader;
    this.comparison =
      leader?.comparison ?? new Comparison(this, (second) => new Session(puzzle, second, this));
    this.timeline = new Timeline(leader?.timeline.playhead ?? new Playhead(place.embed));
    this.embedded = leader?.embedded ?? place.embed !== undefined;
    this.setup = signal({ command: place.command, options: place.options, inputs: place.inputs });
    if (leader) this.begin(place, { opening: place.step ?? 'play' });
    else this.open(place, { opening: place.step ?? 'play' });
    this.#stopPlayback = effect(() => {
      const playback = this.mode.value.playback(this);
      untracked(() => this.#play(playback));
    });
  }

  describe(command: string): CommandInfo {
    return this.puzzle.commands.find(({ name }) => name === command) as CommandInfo;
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
    const step =
      reel && !reel.playback.placeholder ? this.timeline.playhead.bookmark.value : awaited;
    const outputs = this.mode.value.linksOutputs ? this.outputs.value : [];
    const rival = this.leader ? undefined : this.comparison.side();
    return { ...this.setup.value, outputs, view: this.view.value, step, rival };
  }

  /** A comparison goes on for as long as the command stays the same. */
  open(place: Place, change: Change = {}): void {
    if (this.#disposed) return;
    batch(() => {
      if (this.leader) this.comparison.openSecond(place, change);
      else {
        const stays = place.rival === undefined && place.command === this.setup.peek().command;
        this.begin(place, change);
        if (stays) this.comparison.follow(change);
        else this.comparison.set(place.rival ?? undefined, change);
      }
      this.#count(change);
    });
  }

  /** Begins a comparison with a second run that has these options instead, or with null, ends it. */
  compare(options: Texts | null): void {
    batch(() => {
      this.comparison.set(
        options ? { options, inputs: [], view: this.view.peek() } : undefined,
        {},
      );
      this.#count({});
    });
  }

  /** Its default, unless it is set. */
  option(name: string): string {
    return this.fullSetup.value.options[name] ?? '';
  }

  setOptions(changes: Texts, change: Change = { keepsView: true }): void {
    const setup = this.setup.value;
    this.open({ ...setup, options: { ...setup.options, ...changes } }, change);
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

  /** Puts a whole new file in place of an input. What was optional beside a main input goes too. */
  openFile(name: string, file: Omit<NamedFile, 'name'>): void {
    const setup = this.setup.value;
    const declared = this.info.value.inputs;
    const stays = (input: NamedFile) =>
      input.name !== name &&
      !(
        name === declared[0]?.name &&
        declared.some((info) => info.name === input.name && info.optional)
      );
    this.open({ ...setup, inputs: [...setup.inputs.filter(stays), { ...file, name }] });
  }

  setMode(command: string): void {
    const fallback = this.puzzle.gallery.first(command);
    this.open(
      this.#handover.next(this.setup.value, this.outputs.value, this.describe(command), fallback),
    );
  }

  setView(changes: Readonly<Record<string, string | undefined>>): void {
    const merged = Object.entries({ ...this.view.value, ...changes });
    this.view.value = Object.fromEntries(
      merged.filter(([, value]) => value !== undefined),
    ) as Texts;
  }

  /** A change of view that Back undoes. */
  visit(changes: Readonly<Record<string, string | undefined>>): void {
    batch(() => {
      this.setView(changes);
      this.#count({});
    });
  }

  rerun(): void {
    this.open(this.setup.value, { keepsView: true });
  }

  /** Counts a job as part of the session's work, until the function returned ends it. */
  adopt(job: Job): () => void {
    this.#sideJobs.value = [...this.#sideJobs.peek(), job];
    return () => {
      this.#sideJobs.value = this.#sideJobs.peek().filter((other) => other !== job);
      job.cancel();
    };
  }

  cancel(): void {
    for (const job of this.#jobs.value) job.cancel();
    this.timeline.reel.value?.stopScouting();
    this.rival.value?.cancel();
  }

  dispose(): void {
    this.#disposed = true;
    this.#stopPlayback();
    this.job.peek()?.cancel();
    this.timeline.dispose();
    this.rival.peek()?.dispose();
    if (!this.leader) this.timeline.playhead.dispose();
  }

  /** As `open`, for this run alone and with no entry in the history. */
  begin(place: Place, { opening = 'play', keepsView }: Change): void {
    const { defaults } = this.puzzle.modes.find(({ command }) => command === place.command) ?? {};
    const options = { ...defaults, ...place.options };
    const setup = { command: place.command, options, inputs: place.inputs };
    this.#opening = opening;
    this.#loaded = undefined;
    batch(() => {
      this.job.peek()?.cancel();
      this.setup.value = setup;
      const { linksOutputs, watch } = this.mode.peek();
      const linked = (linksOutputs && place.outputs) || [];
      if (!keepsView) this.view.value = place.view ?? {};
      this.#linked.value = linked;
      const watched = watch?.(this.fullSetup.peek());
      this.job.value = linked.length > 0 ? undefined : new Job(setup, watched);
    });
  }

  #count({ mergeKey }: Change): void {
    const first = this.leader ?? this;
    if (!mergeKey || mergeKey !== first.#mergeKey) first.edition.value = first.edition.peek() + 1;
    first.#mergeKey = mergeKey;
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
