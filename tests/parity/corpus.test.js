// Checks against public puzzles and independent references, in the folder SPELUNK_CORPUS.
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, describe, expect, test } from 'vitest';
import { blueprintText, corpus, hasCorpus, readCsv, scratch, spelunk } from '../support/project.js';

if (!hasCorpus) console.warn(`The corpus tests are skipped: there is no corpus in ${corpus}.`);

const folder = scratch();
afterAll(folder.remove);
const at = (path) => join(corpus, path);
const blankAsNull = (text) => (text === '' ? null : Number(text));

async function referee(...words) {
  const ended = await promisify(execFile)('python3', ['-B', at('mine/referee.py'), ...words]).catch(
    (error) => error,
  );
  return ended.stdout.trim();
}

describe.skipIf(!hasCorpus)('the corpus', () => {
  test('mazes match shortest.csv', () => {
    const rows = readCsv(at('maze/files/shortest.csv'));
    expect(rows.length).toBeGreaterThan(0);
    for (const row of rows) {
      const file = at(`maze/files/micromouse/${row.file}`);
      const solve = (algorithm) =>
        spelunk(['maze', 'solve', file, '--algorithm', algorithm, '--json']).json;
      const survey = spelunk(['maze', 'inspect', file, '--json']).json;
      for (const key of [
        'width',
        'height',
        'goal_cells',
        'shortest_moves',
        'reachable_cells',
        'loops',
      ]) {
        expect(survey[key === 'loops' ? 'loop_count' : key], `${row.file} ${key}`).toBe(
          blankAsNull(row[key]),
        );
      }
      const moves = blankAsNull(row.shortest_moves);
      const outcome = moves === null ? 'unreachable' : 'found';
      expect(solve('bfs')).toMatchObject({ outcome, moves });
      expect(solve('astar')).toMatchObject({ outcome, moves });
      expect(solve('tremaux')).toMatchObject({ outcome });
      for (const hand of ['left', 'right']) {
        const wanted = Number(row[`${hand}_hand_moves`]);
        expect(solve(`${hand}-hand`)).toMatchObject(
          wanted ? { outcome: 'found', moves: wanted } : { outcome: 'loops' },
        );
      }
    }
  });

  test.each([24, 32])('geodes match answers.csv at %i minutes', (minutes) => {
    const rows = readCsv(at('geode/answers.csv'));
    const input = rows.map((row, index) => blueprintText(index + 1, Object.values(row))).join('');
    const { json } = spelunk(
      ['geode', 'solve', '-', `--minutes=${minutes}`, '--threads=2', '--json'],
      { input },
    );
    expect(json.stopped).toBe('proved');
    expect(json.blueprints.map(({ geodes }) => geodes)).toEqual(
      rows.map((row) => Number(row[`best_${minutes}`])),
    );
  });

  test('the checker gives the steps of all 300 public solutions', () => {
    const rows = readCsv(at('mine/targets.csv'));
    expect(rows).toHaveLength(300);
    for (const { task, solution_steps } of rows) {
      const files = [at(`mine/tasks/${task}.desc`), at(`mine/solutions/${task}.sol`)];
      expect(spelunk(['mine', 'check', ...files, '--json']).json, task).toMatchObject({
        valid: true,
        steps: Number(solution_steps),
      });
    }
  });

  test('the referee accepts a different map for each block puzzle and seed', async () => {
    const puzzles = readdirSync(at('mine/puzzles')).map((name) => at(`mine/puzzles/${name}`));
    const maps = new Set();
    for (const puzzle of puzzles) {
      for (const seed of [1, 2]) {
        const map = spelunk(['mine', 'generate', puzzle, `--seed=${seed}`]).stdout;
        expect(await referee('--puzzle', puzzle, folder.write('map.desc', map)), puzzle).toBe(
          'valid',
        );
        maps.add(map);
      }
    }
    expect(maps.size).toBe(2 * 17);
  });

  test.each([
    ['--algorithm=greedy'],
    ['--algorithm=best', '--work=12000000'],
    ['--algorithm=bananas', '--work=3000000'],
  ])('the referee accepts all 300 answers of %s', async (...flags) => {
    const tasks = readCsv(at('mine/targets.csv')).map(({ task }) => task);
    const judge = async () => {
      for (let task = tasks.pop(); task; task = tasks.pop()) {
        const files = [at(`mine/tasks/${task}.desc`), folder.path(`${task}.sol`)];
        const { steps } = spelunk([
          'mine',
          'solve',
          files[0],
          '-o',
          files[1],
          '--json',
          ...flags,
        ]).json;
        expect(await referee(...files), task).toBe(`valid ${steps}`);
      }
    };
    await Promise.all([judge(), judge()]);
  });
});
