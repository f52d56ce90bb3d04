// Files in and out of the page.
import { type Bytes, MAX_INPUT_BYTES, SpelunkError } from '../../../wasm/types';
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

export function download(label: string, contents: Bytes | Blob | string): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  anchor.download = label;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

export const hasExtension = (file: { label: string }, extension: string): boolean =>
  file.label.toLowerCase().endsWith(extension);

/** Reads the files, and takes a zip for the files in it. */
export async function readFiles(files: readonly File[]): Promise<LooseFile[]> {
  const read = await Promise.all(files.map(readFile));
  const unzip = ({ bytes, label }: LooseFile) =>
    withThread((thread) => thread.call('unzip', bytes, label));
  return (
    await Promise.all(read.map((file) => (hasExtension(file, '.zip') ? unzip(file) : [file])))
  ).flat();
}

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith('.')) return [];
  if (entry.isFile)
    return [
      await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
    ];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A folder is read out a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return files;
    for (const inner of entries) files.push(...(await filesUnder(inner)));
  }
}

/** Dropped files as they are, and from dropped folders those with one of the extensions. It must be
 * called during the drop. */
export async function droppedFiles(
  transfer: DataTransfer,
  extensions: Promise<readonly string[]>,
): Promise<File[]> {
  const items = [...transfer.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const wanted = await extensions;
  const groups = items.map(async ({ entry, file }) => {
    if (!entry?.isDirectory) return file ?? [];
    return (await filesUnder(entry)).filter(({ name }) =>
      wanted.some((extension) => hasExtension({ label: name }, extension)),
    );
  });
  return (await Promise.all(groups)).flat();
}

export async function downloadZip(label: string, files: readonly LooseFile[]): Promise<void> {
  download(label, await withThread((thread) => thread.call('zip', files)));
}

/** The new files, and the old ones that they do not replace, by name. */
export function mergedFiles<T extends LooseFile>(old: readonly T[], added: readonly T[]): T[] {
  const labels = new Set(added.map(({ label }) => label.toLowerCase()));
  const kept = old.filter(({ label }) => !labels.has(label.toLowerCase()));
  return [...kept, ...added].sort((a, b) => (a.label < b.label ? -1 : 1));
}
