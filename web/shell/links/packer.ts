import type { Bytes } from '../../../wasm/types';
import { withThread } from '../workers/pool';
import type { Packer } from './link';

const packed = new WeakMap<Bytes, string>();

/** Packs in a worker, and each file only once. */
export const packer: Packer = {
  async pack(bytes) {
    const text = packed.get(bytes) ?? (await withThread((thread) => thread.call('pack', bytes)));
    packed.set(bytes, text);
    return text;
  },
  async unpack(text, room) {
    const bytes = await withThread((thread) => thread.call('unpack', text, room));
    packed.set(bytes, text);
    return bytes;
  },
};
