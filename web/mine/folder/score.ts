import type { NamedFile } from '../../../wasm/types';
import type { Session } from '../../shell/state/session';

/** A row of `mine score`. The files are given by their labels. */
export interface Row {
  readonly name: string;
  readonly valid: boolean | null;
  readonly steps: number | null;
  readonly reason: string | null;
  readonly best: number | null;
  readonly score: number;
  readonly buy: string;
  readonly task_file: string;
  readonly solution_file: string | null;
  readonly buy_file: string | null;
}

export interface Scored {
  readonly tasks: readonly Row[];
  readonly total: number;
  readonly maximum: number;
  readonly total_steps: number;
  readonly spent: number;
  readonly solved: number;
  readonly invalid: number;
  readonly missing: number;
  readonly unmatched: readonly string[];
}

/** A row's files, named as the commands for one task take them. */
export function filesOf(session: Session, row: Row): NamedFile[] {
  const { inputs } = session.setup.value;
  const roles = [
    ['tasks', 'task', row.task_file],
    ['solutions', 'solution', row.solution_file],
    ['buy', 'buy', row.buy_file],
  ] as const;
  return roles.flatMap(([many, name, label]) => {
    const file = inputs.find((input) => input.name === many && input.label === label);
    return file ? { ...file, name } : [];
  });
}

export const chosenRow = (session: Session): Row | undefined =>
  session.report<Scored>()?.tasks.find(({ name }) => name === session.view.value.task);
