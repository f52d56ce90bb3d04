// examples/PUZZLE/gallery.json lists a puzzle's examples, and the files lie beside it.
import { textFile } from '../../../wasm/files';
import type { Place, Setup, Texts } from '../links/link';

export interface Example {
  readonly title: string;
  readonly lesson: string;
  readonly command: string;
  readonly options?: Texts;
  /** File names, by input. */
  readonly inputs: Readonly<Record<string, string | readonly string[]>>;
  readonly view?: Texts;
}

const FOLDER = '../../../examples';
const galleries = import.meta.glob<Example[]>('../../../examples/*/gallery.json', {
  eager: true,
  import: 'default',
});
const texts = import.meta.glob<string>(['../../../examples/*/*', '!**/*.json'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

export const examplesOf = (puzzle: string): readonly Example[] =>
  galleries[`${FOLDER}/${puzzle}/gallery.json`] ?? [];

export function setupOf(puzzle: string, example: Example): Place {
  const inputs = Object.entries(example.inputs).flatMap(([name, labels]) =>
    [labels]
      .flat()
      .map((label) => textFile(name, texts[`${FOLDER}/${puzzle}/${label}`] ?? '', label)),
  );
  return { command: example.command, options: example.options ?? {}, inputs, view: example.view };
}

/** The example whose files these are, if any; of several, the one with the same options. */
export function exampleShown(puzzle: string, setup: Setup): Example | undefined {
  const candidates = examplesOf(puzzle).filter((example) => {
    if (example.command !== setup.command) return false;
    const { inputs } = setupOf(puzzle, example);
    const isShown = (wanted: (typeof inputs)[number]) =>
      setup.inputs.some(
        ({ name, bytes }) =>
          name === wanted.name &&
          bytes.length === wanted.bytes.length &&
          bytes.every((byte, at) => byte === wanted.bytes[at]),
      );
    return inputs.length === setup.inputs.length && inputs.every(isShown);
  });
  return candidates.find(({ options = {} }) =>
    Object.entries(options).every(([name, value]) => setup.options[name] === value),
  );
}
