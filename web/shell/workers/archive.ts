import { unzipSync, zipSync } from 'fflate';
import { type Bytes, MAX_INPUT_BYTES, SpelunkError } from '../../../wasm/types';
import type { LooseFile } from '../state/files';

const MOST_UNZIPPED = 8 * MAX_INPUT_BYTES;
const mebibytes = (bytes: number) => `${bytes / 2 ** 20} MiB`;
const nameOf = (path: string) => path.split(/[\\/]/).at(-1) ?? '';

export function zip(files: readonly LooseFile[]): Bytes {
  return zipSync(Object.fromEntries(files.map(({ label, bytes }) => [label, bytes]))) as Bytes;
}

/** The files without their folders. Sizes are checked before anything is inflated. */
export function unzip(archive: Uint8Array, label: string): LooseFile[] {
  let total = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    if (/^(\.|$)/.test(nameOf(name))) return false;
    total += originalSize;
    if (originalSize <= MAX_INPUT_BYTES && total <= MOST_UNZIPPED) return true;
    const limits = `${mebibytes(MAX_INPUT_BYTES)} a file and ${mebibytes(MOST_UNZIPPED)} in all`;
    throw SpelunkError.of('limit', `the zip ${label} holds more than the limits of ${limits}`);
  };
  try {
    const entries = Object.entries(unzipSync(archive, { filter }));
    return entries.map(([path, bytes]) => ({ label: nameOf(path), bytes: bytes as Bytes }));
  } catch (error) {
    if (error instanceof SpelunkError) throw error;
    throw SpelunkError.of('input', `the zip ${label} cannot be read (${(error as Error).message})`);
  }
}
