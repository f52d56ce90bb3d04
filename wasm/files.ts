import type { NamedFile } from './types.js';

export function textFile(name: string, text: string, label = name): NamedFile {
  return { name, label, bytes: new TextEncoder().encode(text) };
}
