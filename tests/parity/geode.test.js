// The geode commands as a user runs them, and the table of answers in the corpus.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  blueprintText,
  corpus,
  hasCorpus,
  inProject,
  readCsv,
  spelunk,
} from '../support/project.js';

const example = (name) => inProject('examples/geode', name);
const geode = (words, options) => spelunk(['geode', ...words, '--json'], options);

test("an audit's link replays its counterexample, own rule and all", () => {
  const cut = '--own-cut=left == 6 && can_geode && !builds_geode';
  const { counterexample } = geode(['audit', cut, '--minutes=19', '--clay=5-7']).json;
  const replayed = spelunk(['replay', counterexample.link, '--json']).json;
  expect(counterexample).toMatchObject({ minutes: 19, best: 8, found: 7 });
  expect(replayed.blueprints[0].geodes).toBe(7);
  expect(replayed.unproved_rules).toEqual(['own-cut']);
});

test('threads do not change an audit', () => {
  const [alone, shared] = [1, 3].map(
    (threads) =>
      geode(['audit', '--rules=no-hoarding', '--minutes=14-18', `--threads=${threads}`]).json,
  );
  expect(alone.wrong).toBeGreaterThan(0);
  expect({ ...shared, options: {} }).toEqual({ ...alone, options: {} });
});

test('wrong counts and an unplayable order are exit 1, and a bad rule exit 2', () => {
  const blueprints = example('two-blueprints.txt');
  const status = (command, input) => geode([command, blueprints, '-'], { input }).status;
  expect([status('diagnose', '9 12'), status('diagnose', '9 11')]).toEqual([0, 1]);
  expect([status('check', 'clay'), status('check', '1 clay'), status('check', 'gold')]).toEqual([
    0, 1, 2,
  ]);
  const refused = geode(['solve', blueprints, '--own-cut=left < gold']);
  expect([refused.status, refused.stderr]).toEqual([
    2,
    expect.stringContaining('own-cut:1:8: there is no'),
  ]);
});

test("the gallery's counts are those of the rule that it blames", () => {
  const { json } = geode(['diagnose', example('thirty-blueprints.txt'), example('my-counts.txt')]);
  expect(json.suspects).toMatchObject([{ name: 'greedy-obsidian', fits: 30 }]);
});

if (!hasCorpus) console.log(`Skipping the geode table: there is no corpus at ${corpus}`);

describe.runIf(hasCorpus).each([24, 32])('answers.csv at %i minutes', (minutes) => {
  const rows = hasCorpus ? readCsv(join(corpus, 'geode/answers.csv')) : [];
  const input = rows.map((row, index) => blueprintText(index + 1, Object.values(row))).join('');
  const column = (name) => rows.map((row) => Number(row[`${name}_${minutes}`]));
  const found = (...flags) =>
    geode(['solve', '-', `--minutes=${minutes}`, ...flags], { input }).json.blueprints.map(
      ({ geodes }) => geodes,
    );

  test('greedy-geode gives its column', () => {
    expect(found('--rules=greedy-geode')).toEqual(column('greedy_geode'));
  });

  test.each([
    ['greedy-obsidian', { 24: 937, 32: 2821 }],
    ['geode-at-n3,geode-at-n4,no-clay-at-n5,no-ore-at-n5', { 24: 0, 32: 0 }],
  ])('%s is wrong as often as in the reference', (rules, wrong) => {
    const best = column('best');
    const losses = found(`--rules=${rules}`).filter((geodes, index) => geodes !== best[index]);
    expect(losses).toHaveLength(wrong[minutes]);
  });
});
