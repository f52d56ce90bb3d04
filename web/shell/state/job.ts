import { batch, signal } from '@preact/signals';
import type { Fault, Progress, Request, Result } from '../../../wasm/types';
import { type RemoteIsland, search } from '../workers/search';
import { faultOf } from './notices';

const PROGRESS_MILLISECONDS = 100;

export function sameRequest(a: Request, b: Request): boolean {
  const [these, those] = [a.inputs ?? [], b.inputs ?? []];
  return (
    a.command === b.command &&
    JSON.stringify(a.options) === JSON.stringify(b.options) &&
    these.length === those.length &&
    these.every((file, i) => file.bytes === those[i]?.bytes && file.name === those[i].name)
  );
}

/** Looks into the islands between rounds, and once more before they finish. */
export type Watcher = (islands: readonly RemoteIsland[], last: boolean) => Promise<void>;

/** A command running in workers, as signals. */
export class Job<Own = object> {
  readonly running = signal(true);
  readonly progress = signal<Progress | undefined>(undefined);
  readonly result = signal<Result<Own> | undefined>(undefined);
  readonly fault = signal<Fault | undefined>(undefined);
  readonly #stopper = new AbortController();

  constructor(request: Request, watch?: Watcher) {
    void this.#run(request, watch);
  }

  /** The result then has the best answer so far. */
  cancel(): void {
    this.#stopper.abort();
  }

  async #run(request: Request, watch: Watcher | undefined): Promise<void> {
    const { signal } = this.#stopper;
    let nextReport = 0;
    const onRound = async (progress: Progress, islands: readonly RemoteIsland[]) => {
      const isLast = () => !progress.running || signal.aborted;
      if (!isLast() && performance.now() < nextReport) return;
      nextReport = performance.now() + PROGRESS_MILLISECONDS;
      this.progress.value = progress;
      const last = isLast();
      await watch?.(islands, last);
      if (!last && isLast()) await watch?.(islands, true);
    };
    let result: Result<Own> | undefined;
    let fault: Fault | undefined;
    try {
      result = await search<Own>(request, { signal, onRound });
    } catch (error) {
      fault = faultOf(error);
    }
    batch(() => {
      this.result.value = result;
      this.fault.value = fault;
      this.running.value = false;
    });
  }
}
