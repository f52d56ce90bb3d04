import { driveSearch, type Island, type SearchHooks } from '../../../wasm/search';
import type { Request, Result } from '../../../wasm/types';
import { notify } from '../state/notices';
import { returnThread, type Thread, takeThread, WorkerLost } from './pool';

export interface RemoteIsland extends Island {
  readonly thread: Thread;
}

async function attempt(request: Request, hooks: SearchHooks<RemoteIsland>): Promise<Result> {
  const threads: Promise<Thread>[] = [];
  const open = async (index: number): Promise<RemoteIsland> => {
    const taking = takeThread(request.command);
    threads.push(taking);
    const thread = await taking;
    await thread.call('startIsland', request, index);
    return {
      thread,
      pacing: () => thread.call('pacing'),
      advance: (work) => thread.call('advance', work),
      endRound: (seconds) => thread.call('endRound', seconds),
      beginRound: (bests) => thread.call('beginRound', bests),
      finish: () => thread.call('finish'),
    };
  };
  try {
    return await driveSearch(open, hooks);
  } finally {
    for (const taking of threads) taking.then(returnThread, () => {});
  }
}

export function noteLostWorker(): void {
  notify('A worker stopped unexpectedly. Spelunk started another and took up its work again.');
}

/** Runs a command with one worker for each island. If one dies it starts again, once. */
export async function search<Own = object>(
  request: Request,
  hooks: SearchHooks<RemoteIsland> = {},
): Promise<Result<Own>> {
  try {
    return (await attempt(request, hooks)) as Result<Own>;
  } catch (error) {
    if (!(error instanceof WorkerLost) || hooks.signal?.aborted) throw error;
    noteLostWorker();
    return (await attempt(request, hooks)) as Result<Own>;
  }
}
