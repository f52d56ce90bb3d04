// Raw deflate in base64url. It runs in a worker, since an input may be megabytes long.
import { deflateSync, Inflate } from 'fflate';
import { type Bytes, MAX_INPUT_BYTES, SpelunkError } from '../../../wasm/types';

/** Deflate packs at most about a thousand to one, so a piece this size cannot overshoot by much. */
const PIECE = 4096;

export function pack(bytes: Uint8Array): string {
  const packed = deflateSync(bytes, { level: bytes.length < 1e6 ? 9 : 4 });
  let binary = '';
  for (let at = 0; at < packed.length; at += PIECE) {
    binary += String.fromCharCode(...packed.subarray(at, at + PIECE));
  }
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpack(text: string, room: number): Bytes {
  const pieces: Uint8Array[] = [];
  let size = 0;
  try {
    const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
    const packed = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    if (packed.length === 0) throw new Error('empty');
    const inflater = new Inflate((piece) => {
      pieces.push(piece);
      size += piece.length;
    });
    for (let at = 0; at < packed.length && size <= room; at += PIECE) {
      inflater.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    }
  } catch {
    throw SpelunkError.of('input', 'the link is cut or damaged: an input cannot be unpacked');
  }
  if (size > room) {
    const limit = MAX_INPUT_BYTES / 2 ** 20;
    throw SpelunkError.of('limit', `the link holds more than the limit of ${limit} MiB`);
  }
  const bytes = new Uint8Array(size);
  size = 0;
  for (const piece of pieces) {
    bytes.set(piece, size);
    size += piece.length;
  }
  return bytes;
}
