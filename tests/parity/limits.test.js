// Each stated limit is refused by name, in a process that may have only 1 GB.
import { deflateRawSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { blueprintText, program, scratch, spelunk } from '../support/project.js';

const folder = scratch();
afterAll(folder.remove);

const capped = (words) =>
  spelunk(['-c', 'ulimit -v 1000000 && exec "$0" "$@"', program, ...words], { executable: 'sh' });
/** A file, which is written only when its test runs. */
const file = (contents) => () => folder.write(`input-${Math.random()}`, contents());
const square = (side) => file(() => `(0,0),(${side},0),(${side},${side}),(0,${side})#(0,0)##`);
const blueprints = (count, ore = 4) =>
  file(() =>
    Array.from({ length: count }, (_, i) => blueprintText(i + 1, [ore, 2, 3, 14, 2, 7])).join(''),
  );
const script = (text) => file(() => text);

/** Two gibibytes of zeros: a block that ends at a byte's edge can follow itself. */
function endlessLink() {
  const block = deflateRawSync(Buffer.alloc(16 << 20), { finishFlush: 3 });
  return `#/maze/solve?in=${Buffer.concat(Array(128).fill(block)).toString('base64url')}`;
}

test.each([
  ['a file without end', ['mine', 'solve', '/dev/zero'], /32 MiB/],
  ['a link that inflates without end', ['replay', file(endlessLink)], /32 MiB/],
  ['a mine', ['mine', 'solve', square(2001)], /2000 x 2000/],
  ['a vast mine', ['mine', 'solve', square(2e9)], /2000 x 2000/],
  ['actions', ['mine', 'check', square(5), file(() => 'Z'.repeat(1e7 + 1))], /10,?000,?000/],
  ['a maze of blocks', ['maze', 'solve', file(() => `${'#'.repeat(2049)}\n`.repeat(3))], /2048/],
  ['a drawn maze', ['maze', 'solve', file(() => `${'+-+\n| |\n'.repeat(2049)}+-+`)], /2048/],
  [
    'a map',
    ['maze', 'solve', file(() => 'type octile\nheight 999999\nwidth 999999\nmap\n.')],
    /2048/,
  ],
  ['a generated maze', ['maze', 'generate', '--width=2049'], /2048/],
  ['blueprints', ['geode', 'solve', blueprints(100_001)], /100,?000/],
  ['minutes', ['geode', 'solve', blueprints(1), '--minutes=65'], /64/],
  ['a cost', ['geode', 'solve', blueprints(1, 256)], /255/],
  ['dice', ['dice', 'solve', '--dice=21'], /20/],
  ['a script', ['maze', 'run', script('x = 1\n'.repeat(180_000))], /1 MiB/],
  ['nesting', ['maze', 'run', script(`x = ${'('.repeat(100_000)}`)], /200/],
])('%s past the limit is refused', (_, words, limit) => {
  const { status, stderr } = capped(
    words.map((word) => (typeof word === 'string' ? word : word())),
  );
  expect([status, stderr]).toEqual([2, expect.stringMatching(limit)]);
});

test.each([
  ['call depth', 'def f():\n\tf()\nf()', 'error', /10,?000/],
  ['memory', 'x = [0]\nwhile True:\n\tx = x + x', 'error', /64 MiB/],
  ['ticks', 'while True:\n\tpass', 'out-of-ticks', /ticks/],
  [
    'ticks, with long free statements',
    `while True:\n\t${'a='.repeat(50_000)}1`,
    'out-of-ticks',
    /ticks/,
  ],
])('a script stops at its limit of %s', (name, text, outcome, reason) => {
  const ticks = outcome === 'error' ? 1e10 : 1000;
  const { json } = capped([
    'maze',
    'run',
    folder.write('limit.py', text),
    `--ticks=${ticks}`,
    '--json',
  ]);
  expect(json, name).toMatchObject({ outcome, reason: expect.stringMatching(reason) });
});
