// The core is built once for each puzzle, so that the first one on show loads alone.
const FOLDER = '../../../build/wasm';
const addresses = import.meta.glob<string>(['../../../build/wasm/*.wasm', '!**/spelunk.wasm'], {
  eager: true,
  query: '?url',
  import: 'default',
});
const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** The first word of a command. */
export const puzzleOf = (command: string): string => command.split(' ')[0] ?? '';

// Not compileStreaming, which needs a header that not every static host sends.
async function compile(puzzle: string): Promise<WebAssembly.Module> {
  try {
    const response = await fetch(addresses[`${FOLDER}/${puzzle}.wasm`] ?? '');
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (cause) {
    compiled.delete(puzzle);
    throw new Error(`the WebAssembly core could not be loaded (${(cause as Error).message})`);
  }
}

export function moduleOf(puzzle: string): Promise<WebAssembly.Module> {
  const module = compiled.get(puzzle) ?? compile(puzzle);
  compiled.set(puzzle, module);
  return module;
}
