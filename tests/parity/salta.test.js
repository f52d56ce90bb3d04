import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { corpus, hasCorpus, loadWasm, scratch, spelunk } from '../support/project.js';

const folder = scratch();
afterAll(folder.remove);

const salta = (...words) => spelunk(['salta', ...words]);
const SMALL_MATCH = { games: 4, allowance: 3000, count: 3000, seed: 7 };
const flags = Object.entries(SMALL_MATCH).map(([name, value]) => `--${name}=${value}`);

test('a game is kept in a file, and the engine answers in it', () => {
  const game = folder.write('my.salta', '');
  for (const move of ['c3-d4', 'a3-b4']) {
    expect(salta('play', game, '--moves', move, '--engine=red', '-o', game).status).toBe(0);
  }
  const record = readFileSync(game, 'utf8');
  expect(record).toMatch(/^start\n1\. c3-d4 \S+\n2\. a3-b4 \S+\n$/);

  const refused = salta('play', game, '--moves', 'a1-b2', '-o', game);
  expect(refused.status).toBe(2);
  expect(refused.stderr).toContain('moves:1:1: a1-b2 is illegal: a move must end on an empty');
  expect(readFileSync(game, 'utf8')).toBe(record);
});

test('a match is the same on any number of threads, and in WebAssembly', async () => {
  const { results, players } = salta('match', ...flags, '--json').json;
  expect(salta('match', ...flags, '--threads=3', '--json').json).toMatchObject({
    results,
    players,
  });
  const request = { command: 'salta match', options: { ...SMALL_MATCH, threads: 2 } };
  expect((await (await loadWasm()).solve(request)).report).toMatchObject({ results, players });
});

test('each game of a match replays to its score', () => {
  const { results } = salta('match', ...flags, '-o', folder.path('games'), '--json').json;
  expect(results.map(({ first_plays }) => first_plays)).toEqual(['green', 'red', 'green', 'red']);
  for (const { game, first_plays, lead } of results) {
    const record = folder.path(`games/game-00${game}.salta`);
    const { over, green_lead } = salta('play', record, '--count=3000', '--json').json;
    const turned = { least: -green_lead.most, most: -green_lead.least };
    expect([over, first_plays === 'green' ? green_lead : turned]).toEqual([true, lead]);
  }
});

test.skipIf(!hasCorpus)('perft agrees with the reference program all through a game', () => {
  const { moves } = salta('play', '--engine=green,red', '--depth=2', '--quick', '--json').json;
  for (let plies = 20; plies < moves.length; plies += 20) {
    const { board } = salta(
      'play',
      '--moves',
      moves.slice(0, plies).join(),
      '--quick',
      '--json',
    ).json;
    const position = board.position.replace(/ \d+$/, '');
    const reference = spawnSync('python3', [join(corpus, 'salta/salta_perft.py'), '3', position]);
    const ours = salta('perft', '--depth=3', '--position', board.position, '--json').json;
    const lines = Object.entries(ours.moves).map((entry) => entry.join(' '));
    expect(`${reference.stdout}`.trim().split('\n')).toEqual([
      ...lines.sort(),
      `total ${ours.nodes}`,
    ]);
  }
});
