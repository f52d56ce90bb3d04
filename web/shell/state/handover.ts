import type { CommandInfo, NamedFile } from '../../../wasm/types';
import type { Place, Setup } from '../links/link';

/** Carries files from one mode to the next by name, so that a solution just found is there to be
 * checked. What the user gave a mode is still there on coming back to it with the same puzzle. */
export class Handover {
  readonly #left = new Map<string, Setup>();
  readonly #made = new WeakSet<Uint8Array>();

  /** `fallback` is for a mode that has nothing to go on. */
  next(
    current: Setup,
    outputs: readonly NamedFile[],
    info: CommandInfo,
    fallback: Place | undefined,
  ): Place {
    this.#left.set(current.command, current);
    for (const { bytes } of outputs) this.#made.add(bytes);
    const filesIn = (sources: readonly (readonly NamedFile[])[]) =>
      info.inputs.map(({ name, many }) => {
        const named = sources.map((files) => files.filter((file) => file.name === name));
        const files = named.find(({ length }) => length > 0) ?? [];
        return many || files.length === 1 ? files : [];
      });

    const before = this.#left.get(info.name);
    const [main = []] = filesIn([outputs, current.inputs]);
    const instead = before ?? fallback;
    if (main.length === 0 && instead) return instead;

    const resumes =
      before && main.every(({ bytes }) => before.inputs.some((file) => file.bytes === bytes));
    const isOwn = ({ name, bytes }: NamedFile) =>
      bytes.length > 0 &&
      !this.#made.has(bytes) &&
      !current.inputs.some((file) => file.name === name);
    const carried = filesIn([resumes ? before.inputs.filter(isOwn) : [], outputs, current.inputs]);
    const inputs = info.inputs.flatMap(({ name, extension, optional, many }, index) => {
      if (carried[index]?.length || optional || many) return carried[index] ?? [];
      return { name, label: name + extension, bytes: new Uint8Array() };
    });
    return { command: info.name, options: before?.options ?? {}, inputs };
  }
}
