import { signal } from '@preact/signals';
import type { NamedFile } from '../../../wasm/types';
import type { Texts } from '../../shell/links/link';
import { mergedFiles } from '../../shell/state/files';
import { faultOf } from '../../shell/state/notices';
import type { Session } from '../../shell/state/session';
import { search } from '../../shell/workers/search';
import type { Solved } from '../solve/Answer';
import { filesOf, type Row } from './score';

const MOST_WORKERS = 8;

/** Solves every task on all cores, as `mine batch` does. Only a shorter solution replaces a valid one. */
export class Batch {
  readonly total: number;
  readonly done = signal(0);
  readonly improved = signal(0);
  readonly failures = signal<readonly string[]>([]);
  readonly running = signal(true);
  readonly #stopper = new AbortController();
  readonly #found: NamedFile[] = [];

  constructor(session: Session, rows: readonly Row[], options: Texts) {
    this.total = rows.length;
    void this.#run(session, rows, options);
  }

  /** What has been found so far is kept. */
  stop(): void {
    this.#stopper.abort();
  }

  async #run(session: Session, rows: readonly Row[], options: Texts): Promise<void> {
    const before = session.setup.value.inputs;
    const queue = rows.map((row) => ({ row, files: filesOf(session, row) }));
    const work = async () => {
      for (let next = queue.shift(); next && !this.#stopper.signal.aborted; next = queue.shift()) {
        await this.#solve(next.row, next.files, options);
        this.done.value++;
      }
    };
    await Promise.all(
      Array.from({ length: Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS) }, work),
    );
    // Solutions of other tasks, or with other purchases, would be of no use.
    if (this.#found.length > 0 && session.setup.value.inputs === before) {
      const stored = before.filter(({ name }) => name === 'solutions');
      session.setInput('solutions', mergedFiles(stored, this.#found), { keepsView: true });
    }
    this.running.value = false;
  }

  async #solve(row: Row, files: readonly NamedFile[], options: Texts): Promise<void> {
    const inputs = files.filter(({ name }) => name !== 'solution');
    try {
      const { signal } = this.#stopper;
      const { report, outputs } = await search<Solved>(
        { command: 'mine solve', options, inputs },
        { signal },
      );
      const [solution] = outputs;
      if (!solution || (report.steps ?? Infinity) >= (row.steps ?? Infinity)) return;
      this.#found.push({ ...solution, label: row.solution_file ?? solution.label });
      this.improved.value++;
    } catch (error) {
      const { option, message } = faultOf(error);
      if (option) this.stop();
      this.failures.value = [...this.failures.value, `${row.name}: ${message}`];
    }
  }
}
