import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { inProject, program, scratch, spelunk } from '../support/project.js';

const folder = scratch();
afterAll(folder.remove);
const example = (name) => inProject('examples', name);
// The sanitized build, so that these paths run under ASan too.
const executable = inProject('build/sanitize/spelunk');
const run = (words, options) => spelunk(words, { executable, ...options });

test('a generated maze pipes into the solver', () => {
  const maze = run(['maze', 'generate', '--width', '4', '--height', '3']);
  expect(maze.stdout).toMatch(/^(\+---){4}\+\n/);
  expect(run(['maze', 'solve', '-', '--json'], { input: maze.bytes }).json.outcome).toBe('found');
});

test('an unreachable goal is an answer', () => {
  const { status, stdout } = run(['maze', 'solve', example('maze/sealed.txt')]);
  expect([status, stdout]).toEqual([0, expect.stringContaining('There is no way to a goal')]);
});

test('a solution is written whole, and checks', () => {
  const files = [example('mine/pillars.desc'), folder.write('out.sol', 'old')];
  const buy = ['--buy', example('mine/pillars.buy'), '--json'];
  const solved = run(['mine', 'solve', files[0], '-o', files[1], ...buy]).json;
  expect(run(['mine', 'check', ...files, ...buy])).toMatchObject({
    status: 0,
    json: { valid: true, steps: solved.steps, reason: null },
  });
  expect(run(['mine', 'check', ...files]).status).toBe(1);
  expect(readdirSync(folder.folder).filter((name) => name.endsWith('.part'))).toEqual([]);
});

test('a malformed task is invalid to check, and bad input to solve, which keeps the old file', () => {
  const [task, solution] = [
    folder.write('bad.desc', '(0,0),\n(1;0)'),
    folder.write('kept.sol', 'W'),
  ];
  expect(run(['mine', 'check', task, solution, '--json'])).toMatchObject({
    status: 1,
    json: { valid: false, steps: null, reason: expect.stringMatching(/^task, line 2, column 3/) },
  });
  expect(run(['mine', 'solve', task, '-o', solution])).toMatchObject({
    status: 2,
    stderr: `spelunk: ${task}:2:3: expected ',' after the point's x, found ';'\n`,
  });
  expect(readFileSync(solution, 'utf8')).toBe('W');
});

test.each([
  [[], /Usage/],
  [['maze'], /maze generate/],
  [['maze', 'dance'], /no command 'dance'/],
  [['chess'], /no puzzle or command 'chess'/],
  [['maze', 'solve'], /needs the maze file/],
  [['maze', 'solve', '/no/such/file'], /cannot read it/],
  [['maze', 'solve', '/dev/zero'], /limit of 32 MiB/],
  [['maze', 'generate', 'extra'], /no use for 'extra'/],
  [['maze', 'generate', '--colour'], /no flag --colour/],
  [['maze', 'generate', '--width'], /--width needs a value/],
  [['maze', 'generate', '--width', '2049'], /from 2 to 2048/],
  [['maze', 'generate', '-o', '/no/such/folder/x'], /cannot write it/],
  [['maze', 'solve', example('maze/island.txt'), '-o', 'x'], /writes no file/],
  [['replay', 'http://127.0.0.1/'], /not a Spelunk link/],
])('bad usage %j', (words, message) => {
  expect(run(words)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('a file that was asked for and not made is no success', () => {
  const words = [
    'mine',
    'solve',
    example('mine/cavern.desc'),
    '--step=10',
    '-o',
    folder.path('none.sol'),
  ];
  expect(run(words).status).toBe(130);
});

test('help names every option of every command', () => {
  for (const { name, options } of run(['reference', '--json']).json.commands) {
    const { status, stdout } = run([...name.split(' '), '--help']);
    expect(status).toBe(0);
    for (const option of options) expect(stdout).toContain(`--${option.name}`);
  }
});

test('a link replays under the sanitizers', () => {
  const link = run(['link', 'geode', 'solve', example('geode/two-blueprints.txt')]).stdout;
  expect(run(['replay', link, '--json']).json.quality_sum).toBe(33);
});

test('Ctrl-C gives the best so far', async () => {
  const words = ['geode', 'solve', example('geode/small.txt'), '--minutes=64', '--without=bound'];
  const child = spawn(program, [...words, '--json', '--trace', folder.path('trace')]);
  const chunks = [];
  child.stdout.on('data', (chunk) => chunks.push(chunk));
  // A growing trace shows that the search is under way.
  const draft = folder.path(`trace.${child.pid}.part`);
  while (!statSync(draft, { throwIfNoEntry: false })?.size) await sleep(5);
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([0, null]);
  const { stopped, blueprints } = JSON.parse(Buffer.concat(chunks));
  expect(stopped).toBe('cancelled');
  expect(blueprints[0].geodes).toBeGreaterThan(0);
});

test('docs/commands.md is the output of `spelunk reference`', () => {
  expect(readFileSync(inProject('docs/commands.md'), 'utf8')).toBe(run(['reference']).stdout);
});

test('a flag is not taken from its first letters, and a partial check is no verdict', () => {
  expect(spelunk(['salta', 'perft', '--dep', '1'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no flag --dep'),
  });
  const files = ['boosters.desc', 'boosters-missed.sol'].map((name) =>
    inProject('examples/mine', name),
  );
  expect(spelunk(['mine', 'check', ...files, '--step', '1']).status).toBe(130);
});

test('spending that stops early leaves the purchases of unmeasured tasks alone', () => {
  const own = scratch();
  const bought = own.write('comb.buy', 'C');
  spelunk(['mine', 'spend', inProject('examples/mine/comb.desc'), '--work=1', '-o', own.folder]);
  expect(readFileSync(bought, 'utf8')).toBe('C');
  own.remove();
});
