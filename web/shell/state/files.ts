// Files in and out of the page.
import {
  type Bytes,
  type CommandInfo,
  type FileInfo,
  MAX_INPUT_BYTES,
  SpelunkError,
} from '../../../wasm/types';
import type { Setup } from '../links/link';
import { withThread } from '../workers/pool';

export interface LooseFile {
  readonly label: string;
  readonly bytes: Bytes;
}

/** The extension of a file that holds a link. */
export const LINK_EXTENSION = '.spelunk';

export async function readFile(file: File): Promise<LooseFile> {
  if (file.size > MAX_INPUT_BYTES) {
    const limit = MAX_INPUT_BYTES / 2 ** 20;
    throw SpelunkError.of(
      'limit',
      `the file ${file.name} is larger than the limit of ${limit} MiB`,
    );
  }
  return { label: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

export function download(label: string, contents: Bytes | string): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  anchor.download = label;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

export const hasExtension = (file: LooseFile, extension: string): boolean =>
  file.label.toLowerCase().endsWith(extension);

/** Gives each file a place among the command's inputs, or fails. A new main input starts afresh;
 * other files join what is on show. */
function placeFiles(
  files: readonly LooseFile[],
  info: CommandInfo,
  current: Setup | undefined,
  suits: (file: LooseFile, input: FileInfo) => boolean,
): Setup | undefined {
  const placed = info.inputs.map((input) => {
    const suited = files.filter((file) => suits(file, input));
    return (input.many ? suited : suited.slice(0, 1)).map((file) => ({
      ...file,
      name: input.name,
    }));
  });
  if (placed.flat().length !== files.length) return undefined;
  const kept = placed[0]?.length ? [] : (current?.inputs ?? []);
  const inputs = info.inputs.map(({ name }, index) =>
    placed[index]?.length ? placed[index] : kept.filter((file) => file.name === name),
  );
  if (info.inputs.some(({ optional }, index) => !optional && !inputs[index]?.length))
    return undefined;
  const options = current?.command === info.name ? current.options : {};
  return { command: info.name, options, inputs: inputs.flat() };
}

const starts = (setup: Setup) =>
  withThread((thread) => thread.call('startIsland', { ...setup, options: {} }, 0)).then(
    () => true,
    () => false,
  );

/** Chooses the command for dropped files by their extensions and, where those leave a choice, by
 * which can read them. `commands` are in order of preference. */
export async function setupFor(
  files: readonly LooseFile[],
  commands: readonly CommandInfo[],
  current: Setup | undefined,
): Promise<Setup> {
  const known = (file: LooseFile) =>
    commands.some(({ inputs }) => inputs.some(({ extension }) => hasExtension(file, extension)));
  const candidates = commands.flatMap((info) => {
    const suits = (file: LooseFile, input: FileInfo) =>
      known(file) ? hasExtension(file, input.extension) : input === info.inputs[0];
    return placeFiles(files, info, current, suits) ?? [];
  });
  const [first] = candidates;
  if (!first) {
    const names = files.slice(0, 4).map(({ label }) => label);
    const advice = 'drop one puzzle at a time, with the files that go with it';
    throw SpelunkError.of('usage', `nothing here opens ${names.join(', ')} alone; ${advice}`);
  }
  if (candidates.length === 1) return first;
  for (const candidate of candidates) if (await starts(candidate)) return candidate;
  return first;
}
