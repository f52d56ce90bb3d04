// Martian Dice: every bit alike in every build, and agreement with the reference in exact fractions.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { corpus, inProject, loadWasm, program, spelunk } from '../support/project.js';

const wasm = await loadWasm();
const solve = async (command, options) => (await wasm.solve({ command, options })).report;
const wordsOf = (command, options) => [
  ...command.split(' '),
  ...Object.entries(options).map(([name, value]) => `--${name}=${value}`),
];

test.each([
  ['dice solve', { dice: 20 }],
  ['dice solve', { dice: 15, cache: 'merged' }],
  ['dice duel', { dice: 20, target: 6 }],
  ['dice advise', { held: 'TTRRRHH', rolled: 'RCCCKK', scores: '3,17,9', seat: 2 }],
  ['dice play', { seed: 4294967295, players: 8, seat: 8 }],
])('%s %j is alike under GCC, Clang and WebAssembly', async (command, options) => {
  const report = await solve(command, options);
  for (const executable of [program, inProject('build/clang/spelunk')]) {
    expect(spelunk([...wordsOf(command, options), '--json'], { executable }).json).toEqual(report);
  }
});

test('every square of the map is alike', () => {
  const run = wasm.start({ command: 'dice duel' });
  while (run.advance(1000));
  const map = run.queryBytes('map');
  run.dispose();
  for (const executable of [program, inProject('build/clang/spelunk')]) {
    expect(spelunk(['dice', 'duel', '--query=map'], { executable }).bytes.equals(map)).toBe(true);
  }
});

test('advice keeps the key options for its choices', () => {
  const { json } = spelunk(['dice', 'advise', '--held=TTRRRHH', '--rolled=RCCCKK', '--json']);
  expect(json.options.map(({ choice }) => choice)).toEqual(['C', 'K', 'R']);
  expect(json.settings.held).toBe('TTRRRHH');
});

test('a link to a game replays it', () => {
  const words = ['dice', 'play', '--seed=1', '--moves=RGHS'];
  const link = spelunk(['link', ...words]).stdout.trim();
  expect(spelunk(['replay', link]).stdout).toMatch(/^You +TTRRRRRRRHHHC>R RHHC>H +\+2 makes 2/);
});

const ASK_ORACLE = `
import json, random, dice_oracle
random.seed(8)
cases = []
for _ in range(400):
    dice = random.choices("TRRHCK", k=13)
    size = random.randrange(13)
    held, rolled = "".join(dice[:size]), "".join(dice[size:]) * (size == 0 or random.random() < 0.6)
    found = dice_oracle.options_for(held, rolled)
    cases.append([held, rolled, {name.split()[-1]: list(map(float, found[name])) for name in found}])
print(json.dumps([cases, list(map(float, dice_oracle.distribution(13)))]))
`;

test('advice and the distribution match the reference solver', { timeout: 300_000 }, async ({
  skip,
}) => {
  const folder = join(corpus, 'dice');
  skip(!existsSync(join(folder, 'dice_oracle.py')), 'there is no corpus');
  const [cases, distribution] = spelunk(['-B', '-c', ASK_ORACLE], {
    executable: 'python3',
    cwd: folder,
  }).json;
  const near = (values) => values.map((value) => expect.closeTo(value, 10));
  for (const [held, rolled, wanted] of cases) {
    const { options } = await solve('dice advise', { held, rolled });
    const found = options.map(({ choice, expected, zero, bust }) => [
      choice,
      near([expected, zero, bust]),
    ]);
    expect(wanted, `${held} ${rolled}`).toEqual(Object.fromEntries(found));
  }
  expect(distribution).toEqual(near((await solve('dice solve', {})).distribution));
});
