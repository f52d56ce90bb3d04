// The speed of Salta's search, natively and in WebAssembly.
import { loadWasm, spelunk } from '../support/project.js';

const REPEATS = 5;
const ALLOWANCE = 3_000_000;
const wasm = await loadWasm();
const salta = (...words) => spelunk(['salta', ...words, '--json']).json;

function milliseconds(action) {
  const started = performance.now();
  action();
  return performance.now() - started;
}

function inWasm(options) {
  const run = wasm.start({ command: 'salta best', options });
  while (run.advance(run.pacing.round));
  run.finish();
  run.dispose();
}

const { moves } = salta('play', '--engine=green,red', '--allowance=20000', '--quick');
const rows = {};
for (const plies of [0, 40, 80, 120, 160, moves.length - 30]) {
  const options = { moves: moves.slice(0, plies).join(), stop: 'schedule', allowance: ALLOWANCE };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const { work, search, depth } = salta('best', ...flags);
  let [native, web] = [Infinity, Infinity];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    native = Math.min(
      native,
      milliseconds(() => salta('best', ...flags)),
    );
    web = Math.min(
      web,
      milliseconds(() => inWasm(options)),
    );
  }
  rows[`after ${plies} plies`] = {
    search,
    depth,
    'native M nodes/s': Number((work / native / 1000).toFixed(1)),
    'wasm M nodes/s': Number((work / web / 1000).toFixed(1)),
    'wasm / native time': Number((web / native).toFixed(2)),
  };
}
console.log('\nsalta best on positions of one game, whole commands; the fastest of five');
console.table(rows);
