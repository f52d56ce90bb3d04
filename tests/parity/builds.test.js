// GCC, Clang and WebAssembly must agree bit for bit, on every example under every algorithm.
import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { examples, inProject, loadWasm, program, scratch, spelunk } from '../support/project.js';

const wasm = await loadWasm();
const folder = scratch();
afterAll(folder.remove);

const executables = [program, inProject('build/clang/spelunk')];
const infoOf = (command) => wasm.catalogue.commands.find(({ name }) => name === command);

function wordsOf({ command, files }, options) {
  const paths = infoOf(command).inputs.flatMap(({ name, optional, many }) => {
    const given = files.filter((file) => file.name === name).map(({ path }) => path);
    if (given.length === 0) return [];
    const path = many ? folder.gather(name, given) : given[0];
    return optional ? [`--${name}`, path] : [path];
  });
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  return [...command.split(' '), ...paths, ...flags];
}

function requestOf({ command, files }, options) {
  const inputs = files.map(({ name, path }) => ({ name, label: path, bytes: readFileSync(path) }));
  return { command, options, inputs };
}

const cases = examples.flatMap((example) => {
  const choices = infoOf(example.command).options.find(({ name }) => name === 'algorithm')?.choices;
  return (choices ?? [undefined]).map((choice) => ({
    name: `${example.title}, ${choice?.name ?? example.command}`,
    example,
    options: { ...example.options, ...(choice && { algorithm: choice.name }) },
  }));
});

describe.each(cases)('$name', ({ example, options }) => {
  const words = wordsOf(example, options);
  const info = infoOf(example.command);

  test('results, outputs and traces', () => {
    const run = wasm.start(requestOf(example, options));
    const batches = [];
    run.setTracing(true);
    for (let running = true; running; batches.push(Buffer.from(run.drainTrace().buffer))) {
      running = run.advance(1000);
    }
    const { report, outputs } = run.finish();
    run.dispose();
    const trace = Buffer.concat(batches);
    expect(trace.length > 0).toBe(info.events.length > 0);

    for (const executable of executables) {
      const native = spelunk([...words, '--json', '--trace', folder.path('trace')], {
        executable,
      }).json;
      expect(native).toMatchObject(report);
      expect(readFileSync(folder.path('trace')).equals(trace)).toBe(true);
      for (const { name, label, bytes } of outputs) {
        expect(native[name][label] ?? native[name]).toBe(Buffer.from(bytes).toString());
      }
    }
  });

  test.runIf(info.queries.some(({ name }) => name === 'frame'))('queries part of the way', () => {
    const run = wasm.start(requestOf(example, options));
    run.advance(7);
    for (const { name } of info.queries) {
      const native = spelunk([...words, '--step', '7', '--query', name]);
      expect(native.bytes.equals(run.queryBytes(name)), name).toBe(true);
    }
    run.dispose();
  });
});

const shareable = cases.filter(({ example }) => /^(mine|geode) solve/.test(example.command));

test.each(shareable)('threads and islands agree: $name', async ({ example, options }) => {
  const threaded = { ...options, threads: 3, seed: 5 };
  const { report } = await wasm.solve(requestOf(example, threaded));
  expect(spelunk([...wordsOf(example, threaded), '--json']).json).toMatchObject(report);
});

test('a run timed in WebAssembly repeats natively from its schedule', async () => {
  const example = examples.find(({ title }) => title === 'A whole input');
  const options = { minutes: 60, threads: 2 };
  const { report } = await wasm.solve(requestOf(example, { ...options, seconds: 0.1 }));
  const repeat = spelunk([
    ...wordsOf(example, { ...options, schedule: report.schedule }),
    '--json',
  ]).json;
  expect(report.stopped).toBe('budget');
  expect([repeat.work, repeat.blueprints]).toEqual([report.work, report.blueprints]);
});

test('seeded mazes agree', async () => {
  const options = { width: 90, height: 70, loops: 7, seed: 4294967295, goal: 'random' };
  const { outputs } = await wasm.solve({ command: 'maze generate', options });
  const native = spelunk(wordsOf({ command: 'maze generate', files: [] }, options));
  expect(native.bytes.equals(outputs[0].bytes)).toBe(true);
});
