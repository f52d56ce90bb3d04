import { computed, signal } from '@preact/signals';
import type { CommandInfo, NamedFile } from '../../../wasm/types';
import { type Place, type Setup, type Side, withDefaults } from '../links/link';
import { sameRequest } from './job';
import { notify } from './notices';
import type { Change, Session } from './session';

const named = (files: readonly NamedFile[], name: string) => files.filter((it) => it.name === name);

/** What `second` has that `first` has not. */
function ownPart(first: Setup, second: Side, info: CommandInfo): Side {
  const shared = withDefaults(first.options, info);
  const options = Object.entries(second.options).filter(([name, value]) => value !== shared[name]);
  const isShared = ({ name }: NamedFile) => {
    const [these, those] = [named(first.inputs, name), named(second.inputs, name)];
    return these.length === those.length && these.every((it, i) => it.bytes === those[i]?.bytes);
  };
  return {
    options: Object.fromEntries(options),
    inputs: second.inputs.filter((it) => !isShared(it)),
  };
}

function overlaid(first: Setup, own: Side): Setup {
  const kept = first.inputs.filter(({ name }) => named(own.inputs, name).length === 0);
  return {
    command: first.command,
    options: { ...first.options, ...own.options },
    inputs: [...kept, ...own.inputs],
  };
}

/** A session's second run, which is the first with some options and inputs of its own. */
export class Comparison {
  readonly second = signal<Session | undefined>(undefined);
  /** Whether the second run is the one whose options and answer are on show. */
  readonly showsSecond = signal(false);
  readonly chosen = computed(() => (this.showsSecond.value && this.second.value) || this.#first);
  readonly #first: Session;
  readonly #create: (place: Place) => Session;
  #own: Side = { options: {}, inputs: [] };

  constructor(first: Session, create: (place: Place) => Session) {
    this.#first = first;
    this.#create = create;
  }

  /** For a link. */
  side(): Side | undefined {
    const place = this.second.value?.place();
    return place && { ...place, inputs: this.#own.inputs };
  }

  /** Starts afresh or, with no side, ends it. */
  set(side: Side | undefined, { opening }: Change): void {
    const { setup, info, mode } = this.#first;
    this.second.peek()?.dispose();
    this.second.value = undefined;
    this.showsSecond.value = false;
    if (!side) return;
    if (!mode.peek().compares) {
      notify(
        `The page shows only one run of ${info.peek().name}. spelunk replay answers for both.`,
      );
      return;
    }
    this.#own = ownPart(setup.peek(), side, info.peek());
    const step = typeof opening === 'number' ? opening : undefined;
    this.second.value = this.#create({ ...side, ...overlaid(setup.peek(), side), step });
  }

  /** After a change to the first run. The second keeps its result if the change is nothing to it. */
  follow(change: Change): void {
    const second = this.second.peek();
    const next = overlaid(this.#first.setup.peek(), this.#own);
    const full = { ...next, options: withDefaults(next.options, this.#first.info.peek()) };
    if (second && !sameRequest(full, second.fullSetup.peek())) second.begin(next, change);
  }

  /** A new main input is for both runs, unless the view edits it, as it does a script. So is the
   * removal of a shared one. */
  openSecond(place: Place, change: Change): void {
    const first = this.#first;
    const [setup, info] = [first.setup.peek(), first.info.peek()];
    if (place.command !== setup.command) {
      first.begin(place, change);
      this.set(undefined, change);
      return;
    }
    const full = { ...place, options: withDefaults(place.options, info) };
    const { options, inputs } = ownPart(setup, full, info);
    const isShared = ({ name }: NamedFile) =>
      name === info.inputs[0]?.name && !first.mode.peek().ownInputs?.includes(name);
    const shared = { options: {}, inputs: inputs.filter(isShared) };
    const present = [...place.inputs, ...this.#own.inputs];
    const kept = setup.inputs.filter(({ name }) => named(present, name).length > 0);
    this.#own = { options, inputs: inputs.filter((file) => !isShared(file)) };
    if (shared.inputs.length > 0 || kept.length < setup.inputs.length) {
      first.begin(overlaid({ ...setup, inputs: kept }, shared), change);
    }
    this.second.peek()?.begin(overlaid(first.setup.peek(), this.#own), change);
  }
}
