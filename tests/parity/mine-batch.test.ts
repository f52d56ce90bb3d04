// `mine batch` and `mine export`, through the native program and real folders.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { crc32, inflateRawSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';

const program = fileURLToPath(new URL('../../build/native/spelunk', import.meta.url));
const corridor = '(0,0),(8,0),(8,1),(0,1)#(0,0)##';
const greedy = ['--algorithm', 'greedy'];

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'spelunk-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const read = (path: string) => readFileSync(join(folder, path), 'utf8');

function write(files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(join(folder, path, '..'), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

function mine(...words: string[]) {
  return spawnSync(program, ['mine', ...words], { cwd: folder, encoding: 'utf8' });
}

const json = (...words: string[]) => JSON.parse(mine(...words, '--json').stdout);
const batch = (...words: string[]) => json('batch', 'tasks', 'best', ...greedy, ...words);
const outcomes = (report: { tasks: { outcome: string }[] }) =>
  report.tasks.map((task) => task.outcome);

function begin(...words: string[]) {
  const child = spawn(program, ['mine', 'batch', ...words, '--json'], { cwd: folder });
  let output = '';
  child.stdout.on('data', (data) => {
    output += data;
  });
  return { child, ended: once(child, 'close').then(([code]) => ({ code, output })) };
}

function stored() {
  const best = join(folder, 'best');
  return existsSync(best) ? readdirSync(best).filter((name) => name !== '.batch') : [];
}

/** Starts a batch with far more to do than the signal needs to arrive, and signals it part way. */
async function interrupt(signal: NodeJS.Signals, count: number) {
  const task = mine('random', '--width', '200', '--height', '200').stdout;
  for (let i = 0; i < count; i++) write({ [`tasks/${i}.desc`]: task });
  const { child, ended } = begin('tasks', 'best', ...greedy, '--jobs', '1');
  while (stored().length < 2 && child.exitCode === null) await pause(1);
  child.kill(signal);
  return ended;
}

describe('mine batch', { timeout: 60_000 }, () => {
  test('replaces a stored solution only with a better one', () => {
    for (const name of ['absent', 'equal', 'invalid', 'slow'])
      write({ [`tasks/${name}.desc`]: corridor });
    write({ 'best/equal.sol': 'DDDDDD\n', 'best/invalid.sol': 'D', 'best/SLOW.SOL': 'ZDDDDDD' });
    expect(outcomes(batch())).toEqual(['new', 'kept', 'new', 'improved']);
    expect(stored().sort()).toEqual(['SLOW.SOL', 'absent.sol', 'equal.sol', 'invalid.sol']);
    expect(read('best/equal.sol')).toBe('DDDDDD\n');
    expect(read('best/SLOW.SOL')).toBe('DDDDDD');
    expect(read('best/.batch/invalid.invalid')).toBe('D');
  });

  test("gives what mine solve gives, with the task's own purchases", () => {
    write({ 'tasks/a.desc': mine('random').stdout, 'buy/A.buy': '\uFEFFbb\r\n' });
    const armed = json('solve', 'tasks/a.desc', ...greedy, '--buy', 'buy/A.buy');
    expect(armed.solution).not.toBe(json('solve', 'tasks/a.desc', ...greedy).solution);
    expect(batch('--buy', 'buy').tasks[0].steps).toBe(armed.steps);
    expect(read('best/a.sol')).toBe(armed.solution);
    expect(outcomes(batch('--buy', 'buy', '--again'))).toEqual(['kept']);
  });

  test('skips a task only while the task, the options and the solution stand', () => {
    write({ 'tasks/a.desc': corridor });
    batch();
    expect(outcomes(batch())).toEqual(['skipped']);
    expect(outcomes(batch('--seed', '2'))).toEqual(['kept']);
    write({ 'best/a.sol': 'ZDDDDDD' });
    expect(outcomes(batch())).toEqual(['improved']);
    write({ 'tasks/a.desc': corridor.replaceAll('8', '7') });
    expect(outcomes(batch())).toEqual(['improved']);
  });

  test('a malformed task fails alone, and is named', () => {
    write({ 'tasks/b"ad é.desc': '(0,0),(1', 'tasks/good.desc': corridor });
    const { status, stdout, stderr } = mine('batch', 'tasks', 'best', ...greedy, '--json');
    expect(status).toBe(2);
    expect(stderr).toContain('tasks/b"ad é.desc:1:9: expected');
    expect(JSON.parse(stdout).tasks).toMatchObject([
      { name: 'b"ad é', outcome: 'failed' },
      { name: 'good', steps: 6 },
    ]);
  });

  test.each([
    [['--algorithm', 'luck'], "not 'luck'"],
    [['--seconds', '1', '--work', '5'], 'only one of'],
    [['--jobs', '0'], 'jobs must be'],
    [['--buy', 'nowhere'], 'nowhere: cannot read'],
    [['--colour'], 'no flag --colour'],
  ])('refuses %j before it writes anything', (flags, words) => {
    write({ 'tasks/a.desc': corridor });
    const { status, stderr } = mine('batch', 'tasks', 'best', ...flags);
    expect([status, existsSync(join(folder, 'best'))]).toEqual([2, false]);
    expect(stderr).toContain(words);
  });

  test('processes that share a folder leave the best of them all', async () => {
    const names = Array.from({ length: 30 }, (_, i) => i);
    const rivals = [0, 1, 2, 3];
    for (const name of names) {
      write({ [`tasks/${name}.desc`]: corridor });
      for (const rival of rivals) {
        write({ [`${rival}/${name}.sol`]: `${'Z'.repeat((name + rival) % 4)}DDDDDD` });
      }
    }
    const runs = rivals.map((rival) => begin('tasks', 'best', '--from', `${rival}`).ended);
    const reports = (await Promise.all(runs)).map(({ output }) => JSON.parse(output));
    expect(names.map((name) => read(`best/${name}.sol`))).toEqual(names.map(() => 'DDDDDD'));
    expect(reports.reduce((sum, report) => sum + report.new, 0)).toBe(names.length);
  });

  test('after kill -9 every file is whole, and the same command carries on', async () => {
    await interrupt('SIGKILL', 100);
    const kept = stored().length;
    expect(kept).toBeLessThan(100);
    expect(json('score', 'tasks', 'best')).toMatchObject({ solved: kept, invalid: 0 });
    const report = batch();
    expect(report.new).toBe(100 - kept);
    expect(report.skipped).toBeGreaterThanOrEqual(kept - 1);
  });

  test('Ctrl-C keeps what is solved, and says what is not', async () => {
    const { code, output } = await interrupt('SIGINT', 100);
    const kept = stored().length;
    expect(code).toBe(130);
    expect(JSON.parse(output)).toMatchObject({
      new: kept,
      unfinished: 100 - kept,
      stopped: 'cancelled',
    });
    expect(json('score', 'tasks', 'best').solved).toBe(kept);
  });

  test('takes one task file, and is listed in the help', () => {
    write({ 'a.desc': corridor });
    expect(mine('batch', 'a.desc', 'best', ...greedy).stdout).toMatch(/^a +new +6 steps\n$/);
    expect(mine('--help').stdout).toMatch(/mine batch[\s\S]*mine export/);
    expect(mine('batch', '--help').stdout).toMatch(/--jobs[\s\S]*--algorithm/);
  });
});

/** Reads an archive by its directory, as the usual tools do. */
function unzip(path: string) {
  const zip = readFileSync(join(folder, path));
  const files: Record<string, string> = {};
  let at = zip.readUInt32LE(zip.length - 6);
  for (let left = zip.readUInt16LE(zip.length - 12); left > 0; left--) {
    const nameLength = zip.readUInt16LE(at + 28);
    const data = zip.readUInt32LE(at + 42) + 30 + nameLength;
    const contents = inflateRawSync(zip.subarray(data, data + zip.readUInt32LE(at + 20)));
    expect(crc32(contents)).toBe(zip.readUInt32LE(at + 16));
    files[zip.toString('utf8', at + 46, at + 46 + nameLength)] = contents.toString();
    at += 46 + nameLength;
  }
  return files;
}

describe('mine export', () => {
  beforeEach(() => {
    for (const name of ['bad', 'fast', 'open', 'plain'])
      write({ [`tasks/${name}.desc`]: corridor });
    write({ 'best/bad.sol': 'dddddd', 'best/FAST.sol': 'FDDD', 'best/plain.sol': 'DDDDDD' });
    write({
      'best/stray.sol': 'D',
      'buy/fast.buy': '\uFEFFf\r\n',
      'buy/bad.buy': 'C',
      'buy/plain.buy': '',
    });
  });

  test('packs only what is valid, and names the rest', () => {
    const report = json('export', 'tasks', 'best', '--buy', 'buy', '-o', 'out.zip');
    expect(unzip('out.zip')).toEqual({
      'fast.buy': 'F',
      'fast.sol': 'FDDD',
      'plain.sol': 'DDDDDD',
    });
    expect(report.left_out).toEqual([
      { name: 'bad', reason: "best/bad.sol:1:1: 'd' must be a capital" },
      { name: 'open', reason: 'tasks/open.desc: there is no solution' },
      { name: 'stray', reason: 'best/stray.sol: no task has that name' },
    ]);
  });

  test("its bytes do not depend on the files' dates", () => {
    mine('export', 'tasks', 'best', '-o', 'first.zip');
    utimesSync(join(folder, 'best/plain.sol'), 1e9, 1e9);
    mine('export', 'tasks', 'best', '-o', 'second.zip');
    expect(readFileSync(join(folder, 'second.zip'))).toEqual(
      readFileSync(join(folder, 'first.zip')),
    );
  });

  test('with nothing valid, an older zip stays', () => {
    write({ 'out.zip': 'older' });
    expect(mine('export', 'tasks/bad.desc', 'best', '-o', 'out.zip').status).toBe(1);
    expect(read('out.zip')).toBe('older');
  });
});

test('mine spend empties the purchases of an earlier choice', () => {
  write({ 'tasks/a.desc': corridor, 'tasks/b.desc': corridor, 'steps.csv': 'a,,6\na,F,3\n' });
  mine('spend', 'tasks', '--table', 'steps.csv', '--coins', '300', '-o', 'buy');
  expect([readdirSync(join(folder, 'buy')), read('buy/a.buy')]).toEqual([['a.buy'], 'F']);
  mine('spend', 'tasks', '--table', 'steps.csv', '--coins', '299', '-o', 'buy');
  expect(read('buy/a.buy')).toBe('');
});

test('mine score shows a table, and writes CSV only with -o', () => {
  write({ 'a.desc': corridor, 'a.sol': 'DDDDDD' });
  expect(mine('score', 'a.desc', 'a.sol').stdout).toMatch(/^Task +Steps/);
  mine('score', 'a.desc', 'a.sol', '-o', 'scores.csv');
  expect(read('scores.csv')).toContain('a,yes,6,6,3000,0,');
});
