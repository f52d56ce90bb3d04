// The exact geode search: against a peer, in WebAssembly, and against the horizon.
//
// GEODE_PEER may name a program to compare with. `PROGRAM FILE MINUTES` must print
// {"seconds": S, "geodes": [...]}, where S is the time of its searches alone.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { textFile } from '../../build/js/spelunk.js';
import {
  blueprintText,
  inProject,
  loadWasm,
  program,
  scratch,
  spelunk,
} from '../support/project.js';

const REPEATS = Number(process.env.REPEATS ?? 7);
const peer = process.env.GEODE_PEER;
const wasm = await loadWasm();
const folder = scratch();

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const [ore, other] = [range(2, 4), range(5, 20)];
const everyCost = [ore, ore, ore, other, ore, other].reduce(
  (lists, costs) => lists.flatMap((list) => costs.map((cost) => [...list, cost])),
  [[]],
);
const textOf = (costs) => costs.map((own, index) => blueprintText(index + 1, own)).join('');
const text = textOf(everyCost);
const file = folder.write('all.txt', text);
const rounded = (value) => Number(value.toPrecision(3));

function milliseconds(action) {
  const started = performance.now();
  action();
  return performance.now() - started;
}

const native = (...words) =>
  milliseconds(() => spawnSync(program, ['geode', 'solve', ...words], { stdio: 'ignore' }));

/** Takes the contenders in turn, so that a busy spell slows them alike. */
function fastest(contenders) {
  const best = {};
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const [name, time] of Object.entries(contenders)) {
      best[name] = Math.min(best[name] ?? Infinity, time());
    }
  }
  return best;
}

function inWasm(minutes) {
  const inputs = [textFile('blueprints', text)];
  const run = wasm.start({ command: 'geode solve', options: { minutes }, inputs });
  const time = milliseconds(() => run.advance(2 ** 40));
  run.dispose();
  return time;
}

const askPeer = (minutes) => JSON.parse(spawnSync(peer, [file, String(minutes)]).stdout);

function sideBySide(minutes) {
  // A query prints no result, and one minute leaves nothing to search.
  const times = fastest({
    whole: () => native(file, `--minutes=${minutes}`, '--json'),
    searched: () => native(file, `--minutes=${minutes}`, '--query=frame'),
    read: () => native(file, '--minutes=1', '--query=frame'),
    wasm: () => inWasm(minutes),
    ...(peer && { peer: () => askPeer(minutes).seconds * 1000 }),
  });
  const search = times.searched - times.read;
  const each = (time) => rounded((time * 1000) / everyCost.length);
  const row = {
    'search µs': each(search),
    'command µs': each(times.whole),
    'wasm / native': rounded(times.wasm / search),
  };
  if (!peer) return row;
  const { blueprints } = spelunk(['geode', 'solve', file, `--minutes=${minutes}`, '--json']).json;
  return {
    ...row,
    'peer µs': each(times.peer),
    'peer / search': rounded(times.peer / search),
    'peer / command': rounded(times.peer / times.whole),
    'peer too low': askPeer(minutes).geodes.filter((count, i) => count < blueprints[i].geodes)
      .length,
  };
}

console.log(`\nEach of ${everyCost.length} blueprints, on one thread; the fastest of ${REPEATS}`);
console.table({ '24 minutes': sideBySide(24), '32 minutes': sideBySide(32) });

const sample = everyCost.filter((_, index) => index % 7 === 0);
const sampleFile = folder.write('sample.txt', textOf(sample));
const horizons = {};
for (const minutes of [24, 32, 40, 48, 56, 64]) {
  const words = [sampleFile, `--minutes=${minutes}`, '--json'];
  const nodes = spelunk(['geode', 'solve', ...words]).json.blueprints.map((one) => one.nodes);
  const time = Math.min(native(...words), native(...words));
  horizons[`${minutes} minutes`] = {
    'mean nodes': Math.round(nodes.reduce((sum, count) => sum + count) / nodes.length),
    'most nodes': Math.max(...nodes),
    'command µs': rounded((time * 1000) / sample.length),
  };
}
console.log(`\nEvery seventh of those blueprints, ${sample.length} in all`);
console.table(horizons);

const END_GAME = 'idle-last,only-geodes-late,no-late-clay,geode-at-n3,no-clay-at-n5,no-ore-at-n5';
const input = readFileSync(inProject('examples/geode/thirty-blueprints.txt'));
const maskNodes = (minutes, rules) =>
  spelunk(
    [
      'geode',
      'solve',
      '-',
      '--algorithm=demand-mask',
      `--minutes=${minutes}`,
      `--rules=${rules}`,
      '--json',
    ],
    { input },
  ).json.blueprints.reduce((sum, { nodes }) => sum + nodes, 0);
console.log('\nNodes of the demand mask on thirty-blueprints.txt');
console.table(
  Object.fromEntries(
    [22, 23, 24, 25, 26, 27].map((minutes) => [
      `${minutes} minutes`,
      { alone: maskNodes(minutes, ''), 'with the end-game rules': maskNodes(minutes, END_GAME) },
    ]),
  ),
);
folder.remove();
