// Finds the command that dropped files are for.
import { type CommandInfo, type FileInfo, SpelunkError } from '../../../wasm/types';
import { counted } from '../format';
import type { Setup } from '../links/link';
import { withThread } from '../workers/pool';
import { hasExtension, type LooseFile, mergedFiles } from './files';
import { notify } from './notices';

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

const starts = (setup: Setup) =>
  withThread((thread) => thread.call('startIsland', { ...setup, options: {} }, 0)).then(
    () => true,
    () => false,
  );

const namesOf = (files: readonly LooseFile[]) =>
  files
    .slice(0, 3)
    .map(({ label }) => label)
    .join(', ') + (files.length > 3 ? ', …' : '');

/** Takes the command that has a use for most of the files by their extensions and, where that leaves
 * a choice of puzzles, the first that can read them. `commands` are in order of preference. */
export async function setupFor(
  files: readonly LooseFile[],
  commands: readonly CommandInfo[],
  current: Setup | undefined,
): Promise<Setup> {
  if (files.length === 0)
    throw SpelunkError.of('usage', 'there is no puzzle file in what was dropped');
  const isKnown = (file: LooseFile) =>
    commands.some(({ inputs }) => inputs.some(({ extension }) => hasExtension(file, extension)));
  const isGuess = files.length === 1 && !files.some(isKnown);
  const placings = commands.flatMap((info) => {
    const suits = (file: LooseFile, input: FileInfo) =>
      isGuess ? input === info.inputs[0] && !input.many : hasExtension(file, input.extension);
    return place(files, info, current, suits) ?? [];
  });
  const fewest = Math.min(...placings.map(({ unused }) => unused.length));
  const best = placings.filter(({ unused }) => unused.length === fewest);
  let [chosen] = best;
  if (!chosen) {
    const advice = 'drop it together with the puzzle that it belongs to';
    throw SpelunkError.of('usage', `nothing here opens ${namesOf(files)} alone; ${advice}`);
  }
  if (isGuess || new Set(best.map(({ setup }) => setup.command.split(' ')[0])).size > 1) {
    for (const placing of best) {
      if (!(await starts(placing.setup))) continue;
      chosen = placing;
      break;
    }
  }
  if (fewest > 0) notify(`Left out ${counted(fewest, 'file')}: ${namesOf(chosen.unused)}`);
  return chosen.setup;
}
