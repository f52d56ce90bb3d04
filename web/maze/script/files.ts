// A script and the files that it may import.
import type { NamedFile } from '../../../wasm/types';
import { decodeText } from '../../shell/format';
import type { Change, Session } from '../../shell/state/session';

export const SCRIPT_INPUTS = ['script', 'modules'];
export const EDITOR_KEYS = 'Ctrl+Space completes. Esc, then Tab, leaves the editor.';

/** Without its folder, as the core names it. */
export const nameOf = (label: string): string => label.replace(/.*[/\\]/, '');

export const textOf = (file: NamedFile): string => decodeText(file.bytes).replace(/\r\n?/g, '\n');

/** The script comes first. */
export const filesOf = ({ setup }: Session): NamedFile[] =>
  SCRIPT_INPUTS.flatMap((input) => setup.value.inputs.filter(({ name }) => name === input));

/** The first is to be the script. The run opens at its end, which shows what the change did. */
export function setFiles(
  session: Session,
  files: readonly Omit<NamedFile, 'name'>[],
  change?: Change,
): void {
  const setup = session.setup.value;
  const inputs = [
    ...files.map((file, index) => ({ ...file, name: index === 0 ? 'script' : 'modules' })),
    ...setup.inputs.filter(({ name }) => !SCRIPT_INPUTS.includes(name)),
  ];
  session.open({ ...setup, inputs }, { keepsView: true, opening: Infinity, ...change });
}
