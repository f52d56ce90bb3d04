import { type Remote, wrap } from 'comlink';
import wasmUrl from '../../../build/wasm/spelunk.wasm?url';
import { type Fault, SpelunkError } from '../../../wasm/types';
import type { WorkerApi } from './worker';

/** Every call is a bounded piece of work, so a worker silent for this long is not coming back. */
const SILENCE_MILLISECONDS = 60_000;
const MOST_IDLE = 4;

/** The worker crashed or vanished. The job may well succeed in another. */
export class WorkerLost extends Error {
  override readonly name = 'WorkerLost';
  override readonly message = 'a worker stopped unexpectedly';
}

let compiled: Promise<WebAssembly.Module> | undefined;

// Not compileStreaming, which needs a header that not every static host sends.
async function compile(): Promise<WebAssembly.Module> {
  try {
    const response = await fetch(wasmUrl);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (cause) {
    compiled = undefined;
    throw new Error(`the WebAssembly core could not be loaded (${(cause as Error).message})`);
  }
}

type Method = keyof WorkerApi;
type Reply<M extends Method> = Promise<Awaited<ReturnType<WorkerApi[M]>>>;

/** One worker. Each call settles, even if the worker dies. */
export class Thread {
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #remote: Remote<WorkerApi> = wrap(this.#worker);
  readonly #waiting = new Set<(reason: unknown) => void>();
  #death: unknown;
  /** Called if it dies while no call is waiting. */
  onLost: (() => void) | undefined;

  get alive(): boolean {
    return this.#death === undefined;
  }

  get busy(): boolean {
    return this.#waiting.size > 0;
  }

  static async spawn(): Promise<Thread> {
    const thread = new Thread();
    const lock = `spelunk-worker-${Math.random()}`;
    thread.#worker.addEventListener('error', () => thread.#lose());
    try {
      compiled ??= compile();
      await thread.call('load', await compiled, lock);
    } catch (error) {
      thread.kill(error);
      throw error;
    }
    void navigator.locks?.request(lock, () => thread.#lose()).catch(() => {});
    return thread;
  }

  call<M extends Method>(method: M, ...values: Parameters<WorkerApi[M]>): Reply<M> {
    if (!this.alive) return Promise.reject(this.#death);
    const send = this.#remote[method] as (...values: unknown[]) => Reply<M>;
    return new Promise((resolve, reject) => {
      const watchdog = setTimeout(() => this.#lose(), SILENCE_MILLISECONDS);
      const settle = () => {
        clearTimeout(watchdog);
        this.#waiting.delete(fail);
      };
      const fail = (reason: unknown) => {
        settle();
        reject(reason);
      };
      this.#waiting.add(fail);
      send(...values).then(
        (reply) => {
          settle();
          resolve(reply);
        },
        // Anything but a fault is a trap, after which the instance cannot be trusted.
        (error) => (error instanceof Error ? this.#lose() : fail(new SpelunkError(error as Fault))),
      );
    });
  }

  kill(reason: unknown): void {
    if (!this.alive) return;
    this.#death = reason;
    this.#worker.terminate();
    for (const fail of this.#waiting) fail(reason);
  }

  #lose(): void {
    if (!this.alive) return;
    const unnoticed = !this.busy;
    // Whatever ended this one may be ending the idle ones, so its successor is a new one.
    for (const thread of [this, ...idle.splice(0)]) thread.kill(new WorkerLost());
    if (unnoticed) this.onLost?.();
  }
}

const idle: Thread[] = [];

export async function takeThread(): Promise<Thread> {
  for (let thread = idle.pop(); thread; thread = idle.pop()) if (thread.alive) return thread;
  return Thread.spawn();
}

/** A call still waiting will finish first, which takes milliseconds as a rule. If it does not, the
 * worker is ended. Either way no later job waits for it. */
export function returnThread(thread: Thread): void {
  const retire = () => thread.kill(new DOMException('The job was dropped.', 'AbortError'));
  const patience = setTimeout(retire, 500);
  thread.onLost = undefined;
  thread.call('clear').then(() => {
    clearTimeout(patience);
    if (idle.length < MOST_IDLE) idle.push(thread);
    else retire();
  }, retire);
}

/** Has workers ready, so that starting them does not compete with the first search. */
export async function warmUp(): Promise<void> {
  for (let spawned = idle.length; spawned < MOST_IDLE - 1; spawned++)
    returnThread(await Thread.spawn());
}

export async function withThread<T>(use: (thread: Thread) => Promise<T>): Promise<T> {
  const thread = await takeThread();
  try {
    return await use(thread);
  } finally {
    returnThread(thread);
  }
}
