// Completes the game's words, which the core lists, and the names in the script's files.
import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { textFile } from '../../../../wasm/files';
import { withThread } from '../../../shell/workers/pool';
import type { Word } from '../reports';

let words: Promise<readonly Word[]> | undefined;

function loadWords(): Promise<readonly Word[]> {
  words ??= withThread(async (thread) => {
    await thread.call('startIsland', { command: 'maze run', inputs: [textFile('script', '')] }, 0);
    return (await thread.call('query', 'words', false)) as Word[];
  }, 'maze run').catch(() => {
    words = undefined;
    return [];
  });
  return words;
}

const completionOf = ({ name, kind, parameters, help }: Word): Completion => ({
  label: name,
  type: kind,
  detail: parameters === undefined ? undefined : `(${parameters})`,
  info: help,
});

const topLevelNames = (text: string): Completion[] =>
  [...text.matchAll(/^(?:def +(\w+)|(\w+) *=)/gm)].map(([, defined, assigned]) => ({
    label: defined ?? assigned ?? '',
    type: defined ? 'function' : 'variable',
  }));

/** `modules` gives the text of each other file, by the name that imports it. */
export const gameCompletion =
  (modules: () => ReadonlyMap<string, string>): CompletionSource =>
  async (context) => {
    const inProse = /Comment|String/.test(
      syntaxTree(context.state).resolveInner(context.pos, -1).name,
    );
    const [, owner, dot, typed = ''] =
      context.matchBefore(/(\w*\.)?\w*/)?.text.match(/^(?:(\w*)(\.))?(\w*)$/) ?? [];
    const isNumber = /^\d/.test(dot ? (owner ?? '') : typed);
    if (inProse || isNumber || !(dot || typed || context.explicit)) return null;

    const [all, files] = [await loadWords(), modules()];
    let options = all.filter((word) => word.owner === owner).map(completionOf);
    if (!dot) {
      options.push(
        ...[...files].flatMap(([label, text]) => [
          { label, type: 'namespace' },
          ...topLevelNames(text),
        ]),
      );
    } else if (files.has(owner ?? '')) {
      options = topLevelNames(files.get(owner ?? '') ?? '');
    } else if (options.length === 0) {
      options = all
        .filter(({ kind }) => kind === 'method')
        .map((word) =>
          completionOf({ ...word, parameters: word.parameters?.replace(/^\w+, /, '') }),
        );
    }
    return { from: context.pos - typed.length, options, validFor: /^\w*$/ };
  };
