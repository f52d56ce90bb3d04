// Finds the command that dropped files are for.
import {
  type CommandInfo,
  type FileInfo,
  MAX_INPUT_BYTES,
  SpelunkError,
} from '../../../wasm/types';
import { counted } from '../format';
import type { Setup } from '../links/link';
import { withThread } from '../workers/pool';
import { hasExtension, type LooseFile, mergedFiles } from './files';
import { faultOf, notify } from './notices';

interface Placing {
  readonly setup: Setup;
  readonly unused: readonly LooseFile[];
}

/** Fails if a needed input is left empty. A new main input starts afresh; other files join what is
 * on show. */
function place(
  files: readonly LooseFile[],
  info: CommandInfo,
  current: Setup | undefined,
  suits: (file: LooseFile, input: FileInfo) => boolean,
): Placing | undefined {
  const unused = new Set(files);
  const placed = info.inputs.map((input) => {
    const suited = [...unused]
      .filter((file) => suits(file, input))
      .slice(0, input.many ? undefined : 1);
    for (const file of suited) unused.delete(file);
    return suited.map((file) => ({ ...file, name: input.name }));
  });
  const kept = placed[0]?.length ? [] : (current?.inputs ?? []);
  const inputs = info.inputs.map(({ name, many }, index) => {
    const [old, added = []] = [kept.filter((file) => file.name === name), placed[index]];
    if (many) return mergedFiles(old, added);
    return added.length > 0 || old.length > 1 ? added : old;
  });
  const isMissing = ({ optional, many }: FileInfo, index: number) =>
    !optional && !(many && index > 0) && !inputs[index]?.length;
  if (unused.size === files.length || info.inputs.some(isMissing)) return undefined;
  const options = current?.command === info.name ? current.options : {};
  return { setup: { command: info.name, options, inputs: inputs.flat() }, unused: [...unused] };
}

/** How far the command gets in reading its input. */
const reach = (setup: Setup): Promise<number> =>
  withThread(
    (thread) => thread.call('startIsland', { ...setup, options: {} }, 0),
    setup.command,
  ).then(
    () => Infinity,
    (error) => {
      const { line, column } = faultOf(error);
      return (line ?? 0) + (column ?? 0) / MAX_INPUT_BYTES;
    },
  );

/** The first that can read the file or, if none can, the one that gets furthest. */
async function bestReader(placings: readonly Placing[]): Promise<Placing | undefined> {
  let best: { placing: Placing; reached: number } | undefined;
  for (const placing of placings) {
    const reached = await reach(placing.setup);
    if (!best || reached > best.reached) best = { placing, reached };
    if (reached === Infinity) break;
  }
  return best?.placing;
}

/** An optional input is never guessed: it takes an empty file, and so any lone line as a title. */
const takesAnyFile = (info: CommandInfo, input: FileInfo) =>
  input === info.inputs[0] && !input.many && !input.optional;

/** For a file that lacks its usual partner, as a map its scenario: a command of the same puzzle that
 * can read it alone. */
async function soleReader(files: readonly LooseFile[], commands: readonly CommandInfo[]) {
  const [file, ...others] = files;
  if (!file || others.length > 0) return undefined;
  const owner = commands.find(({ inputs }) =>
    inputs.some(({ extension }) => hasExtension(file, extension)),
  );
  const puzzleOf = (info: CommandInfo | undefined) => info?.name.split(' ')[0];
  for (const info of commands.filter((info) => puzzleOf(info) === puzzleOf(owner))) {
    const placing = place(files, info, undefined, (_, input) => takesAnyFile(info, input));
    if (placing && (await reach(placing.setup)) === Infinity) return placing;
  }
  return undefined;
}

const namesOf = (files: readonly LooseFile[]) =>
  files
    .slice(0, 3)
    .map(({ label }) => label)
    .join(', ') + (files.length > 3 ? ', …' : '');

/** Takes the command that has a use for most of the files by their extensions; a lone file whose
 * extension says nothing is judged by its contents. `commands` are in order of preference. */
export async function setupFor(
  files: readonly LooseFile[],
  commands: readonly CommandInfo[],
  current: Setup | undefined,
): Promise<Setup> {
  if (files.length === 0)
    throw SpelunkError.of('usage', 'there is no puzzle file in what was dropped');
  const isTelling = (file: LooseFile) =>
    !hasExtension(file, '.txt') &&
    commands.some(({ inputs }) => inputs.some(({ extension }) => hasExtension(file, extension)));
  const isGuess = files.length === 1 && !files.some(isTelling);
  const placings = commands.flatMap((info) => {
    const suits = (file: LooseFile, input: FileInfo) =>
      isGuess ? takesAnyFile(info, input) : hasExtension(file, input.extension);
    return place(files, info, current, suits) ?? [];
  });
  const fewest = Math.min(...placings.map(({ unused }) => unused.length));
  const best = placings.filter(({ unused }) => unused.length === fewest);
  const chosen = isGuess
    ? await bestReader(best)
    : (best[0] ?? (await soleReader(files, commands)));
  if (!chosen) {
    const advice = 'drop it together with the puzzle that it belongs to';
    throw SpelunkError.of('usage', `nothing here opens ${namesOf(files)} alone; ${advice}`);
  }
  if (fewest > 0) notify(`Left out ${counted(fewest, 'file')}: ${namesOf(chosen.unused)}`);
  return chosen.setup;
}
