// The same work natively and in WebAssembly.
import { textFile } from '../../build/js/spelunk.js';
import { blueprintText, loadWasm, pillaredMine, scratch, spelunk } from '../support/project.js';

const REPEATS = 3;
const wasm = await loadWasm();
const folder = scratch();
const maze = spelunk(['maze', 'generate', '--width=2048', '--height=2048', '--loops=5']).stdout;

const mine = spelunk(['mine', 'random', '--width=400', '--height=400', '--boosters=58']).stdout;

async function fastest(action) {
  let best = Infinity;
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const started = performance.now();
    await action();
    best = Math.min(best, performance.now() - started);
  }
  return best;
}

const rows = {};
for (const [title, command, options, input, text] of [
  ['maze 2,048 x 2,048, bfs', 'maze solve', { algorithm: 'bfs' }, 'maze', maze],
  ['mine 1,200 x 1,200, greedy', 'mine solve', { algorithm: 'greedy' }, 'task', pillaredMine(1200)],
  ['mine 400 x 400, best', 'mine solve', { work: 1e8 }, 'task', mine],
  [
    'geode example, 30 minutes, demand mask',
    'geode solve',
    { minutes: 30, algorithm: 'demand-mask' },
    'blueprints',
    blueprintText(1, [4, 2, 3, 14, 2, 7]),
  ],
]) {
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const words = [...command.split(' '), folder.write('input', text), ...flags, '--json'];
  const request = { command, options, inputs: [textFile(input, text)] };
  const native = await fastest(() => spelunk(words));
  const web = await fastest(() => wasm.solve(request));
  rows[title] = {
    work: spelunk(words).json.work,
    'native ms': Math.round(native),
    'wasm ms': Math.round(web),
    'wasm / native': Number((web / native).toFixed(2)),
  };
}
folder.remove();
console.log('\nWhole commands, reading and checking included; the fastest of three');
console.table(rows);
