// The scripts of farmer/, which are also Python, here and in CPython.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { textFile } from '../../build/js/spelunk.js';
import { inProject, loadWasm, spelunk } from '../support/project.js';

const REPEATS = 5;
const TICKS = 1e10;
const wasm = await loadWasm();
const folder = inProject('tests/bench/farmer');

/** The least time of each, and their outputs. They take turns, so a busy spell slows all alike. */
async function fastest(...actions) {
  const results = actions.map(() => ({ best: Infinity, output: '' }));
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const [index, result] of results.entries()) {
      const started = performance.now();
      result.output = await actions[index]();
      result.best = Math.min(result.best, performance.now() - started);
    }
  }
  return results;
}

const python = (text) =>
  execFileSync('python3', ['-I', '-S', '-c', `quick_print = print\n${text}`], { encoding: 'utf8' });
const [{ best: startUp }] = await fastest(() => python(''));

const rows = {};
for (const name of readdirSync(folder)) {
  const text = readFileSync(`${folder}/${name}`, 'utf8');
  const words = ['maze', 'run', `${folder}/${name}`, `--ticks=${TICKS}`, '--json'];
  const request = {
    command: 'maze run',
    options: { ticks: TICKS },
    inputs: [textFile('script', text)],
  };
  const [peer, native, web] = await fastest(
    () => python(text).trim(),
    () => spelunk(words).json.output.join('\n'),
    async () => (await wasm.solve(request)).report.output.join('\n'),
  );
  if (native.output !== peer.output || web.output !== peer.output)
    throw new Error(`${name}: the outputs differ`);
  const peerTime = peer.best - startUp;
  rows[name] = {
    'CPython ms': Math.round(peerTime),
    'native ms': Math.round(native.best),
    'wasm ms': Math.round(web.best),
    'CPython / native': Number((peerTime / native.best).toFixed(1)),
    'CPython / wasm': Number((peerTime / web.best).toFixed(1)),
  };
}
const version = execFileSync('python3', ['--version'], { encoding: 'utf8' }).trim();
console.log(`\nFarmer scripts against ${version}, less its start-up; the fastest of ${REPEATS}`);
console.table(rows);
