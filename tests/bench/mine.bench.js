// The headline figure: our steps over the fewest known, on the contest's benchmark tasks.
//   node tests/bench/mine.bench.js [--seconds 2] [--threads 1] [--algorithm best] [--all]
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { corpus, hasCorpus, readCsv, scratch, spelunk } from '../support/project.js';

const { all, ...options } = parseArgs({
  options: {
    seconds: { type: 'string', default: '2' },
    threads: { type: 'string', default: '1' },
    algorithm: { type: 'string', default: 'best' },
    all: { type: 'boolean', default: false },
  },
}).values;

const rounded = (ratio) => Number(ratio.toFixed(3));

function measure() {
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const targets = readCsv(join(corpus, 'mine/targets.csv'));
  const folder = scratch();
  const rows = {};
  let logSum = 0;
  for (const row of targets.filter((row) => all || row.winner_steps)) {
    const task = join(corpus, 'mine/tasks', `${row.task}.desc`);
    const words = ['mine', 'solve', task, '-o', folder.path('out.sol'), ...flags, '--json'];
    const { steps } = spelunk(words).json;
    const target = Number(row.target_steps);
    logSum += Math.log(steps / target);
    rows[row.task] = { cells: Number(row.free_cells), target, steps, ratio: rounded(steps / target) };
  }
  folder.remove();
  const ratios = Object.values(rows).map((row) => row.ratio);
  const mean = rounded(Math.exp(logSum / ratios.length));
  console.log(`\nmine solve ${flags.join(' ')}`);
  console.table(rows);
  console.log(`Geometric mean of steps / target: ${mean}; worst task: ${Math.max(...ratios)}`);
}

if (hasCorpus) measure();
else console.log(`\nThe mine benchmark is skipped: there are no contest tasks in ${corpus}`);
