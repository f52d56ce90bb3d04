// The page and the command line read each other's links.
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { textFile } from '../../wasm/files.ts';
import { readLink, writeLink } from '../../web/shell/links/link.ts';
import * as packer from '../../web/shell/links/packing.ts';
import { shellCommand } from '../../web/shell/links/shellCommand.ts';
import { inProject, program, releasedLinks, scratch, spelunk } from '../support/project.js';

const { commands } = spelunk(['reference', '--json']).json;
const info = commands.find(({ name }) => name === 'mine check');
const paths = ['boosters.desc', 'boosters.sol'].map((name) => inProject('examples/mine', name));
const [task, solution] = paths.map((path) => readFileSync(path, 'utf8'));
const hostile = `-é & "it's" $(touch x) 100%.desc`;
const place = {
  command: 'mine check',
  options: { lenient: 'true' },
  inputs: [textFile('task', task, hostile), textFile('solution', solution, 'b.sol')],
  step: 12,
  view: { worker: '1' },
};
const link = await writeLink(place, info, packer);
const read = (fragment) => readLink(fragment, commands, packer);
const direct = spelunk(['mine', 'check', ...paths, '--lenient', '--json']).json;

test('the page reads its own link', async () => {
  expect(await read(link)).toEqual({ ...place, outputs: [], revision: info.revision });
  expect(link).toMatch(/^[\w#/?&=%.,-]+$/);
});

test('replay reads the link of the page', () => {
  expect(spelunk(['replay', `http://127.0.0.1/x/${link}`, '--json']).json).toEqual(direct);
});

test('the page reads the link of the command line', async () => {
  const { stdout } = spelunk([
    'link',
    'mine',
    'check',
    ...paths,
    '--step',
    '3',
    '--base',
    'http://127.0.0.1/x/',
  ]);
  expect(stdout).toMatch(/^http:\/\/127.0.0.1\/x\/#\/mine\/check\?v=1&sum=\S+\n$/);
  expect(await read(stdout.trim().slice(stdout.indexOf('#')))).toMatchObject({
    options: { lenient: 'false' },
    inputs: [
      textFile('task', task, 'boosters.desc'),
      textFile('solution', solution, 'boosters.sol'),
    ],
    step: 3,
  });
});

test('a link cut anywhere after its sum begins is refused by both', async () => {
  for (let end = link.indexOf('sum=') + 3; end < link.length; end += 7) {
    const cut = link.slice(0, end);
    await expect(read(cut)).rejects.toThrow(/the link is cut/);
    expect(spelunk(['replay', cut])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/link is cut/),
    });
  }
});

const typed = link.replace(/&sum=\w+/, '');
const bomb = deflateRawSync(Buffer.alloc(40 << 20)).toString('base64url');

test('a link typed without a sum is accepted by both', async () => {
  expect((await read(typed)).step).toBe(12);
  expect(spelunk(['replay', typed, '--json']).json).toEqual(direct);
});

describe.each([
  ['a later format', typed.replace('v=1', 'v=2'), /format 2/],
  ['an unknown command', typed.replace('/check', '/dance'), /'mine dance'/],
  ['an unknown option', `${typed}&colour=red`, /'colour'/],
  ['a cut input', typed.slice(0, -9), /cannot be unpacked/],
  ['an input that inflates past the limit', `#/maze/solve?in=${bomb}`, /32 MiB/],
])('%s', (_, fragment, message) => {
  test('is refused by both', async () => {
    await expect(read(fragment)).rejects.toThrow(message);
    const native = spelunk(['replay', '-'], { input: fragment });
    expect(native).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});

test('replay says when another version made the link', () => {
  const { status, stderr } = spelunk(['replay', typed.replace(/rev=\d+/, 'rev=999')]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/another version/)]);
});

test('a copied command keeps a file name as text', () => {
  const folder = scratch();
  for (const { label, bytes } of place.inputs) folder.write(label, bytes);
  const line = `${shellCommand(place, info).replace('spelunk', '"$0"')} --json`;
  expect(spelunk(['-c', line, program], { executable: 'sh', cwd: folder.folder }).json).toEqual(
    direct,
  );
  folder.remove();
});

test('a comparison is the same link from both, and each reads the other’s', async () => {
  const maze = inProject('examples/maze/ring.txt');
  const words = ['maze', 'solve', maze, '--algorithm=bfs', '--versus', 'algorithm=astar'];
  const place = await read(spelunk(['link', ...words, '--base=']).stdout.trim());
  expect([place.options.algorithm, place.rival.options.algorithm]).toEqual(['bfs', 'astar']);
  const again = await writeLink(
    place,
    commands.find(({ name }) => name === 'maze solve'),
    packer,
  );
  const both = spelunk([...words, '--json']).json;
  expect(spelunk(['replay', again, '--json']).json).toEqual(both);
  expect(both.b).toEqual(spelunk(['maze', 'solve', maze, '--algorithm=astar', '--json']).json);
});

describe('the links of earlier releases', () => {
  test('cover every command', () => {
    const covered = releasedLinks.map(({ command }) => command);
    expect(commands.map(({ name }) => name).filter((name) => !covered.includes(name))).toEqual([]);
  });

  test.each(releasedLinks)('open whole: $command', async ({ command, link, bytes, result }) => {
    const place = await read(link);
    const files = [place, place.rival ?? []]
      .flat()
      .flatMap((side) => [...side.inputs, ...side.outputs]);
    expect([place.command, files.map((file) => file.bytes.length)]).toEqual([command, bytes]);
    expect(spelunk(['replay', link, '--json']).json).toMatchObject({ command, ...result });
  });
});
