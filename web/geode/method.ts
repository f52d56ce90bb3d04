// The options that say how to search, which several commands share.
import { textFile } from '../../wasm/files';
import type { Setup, Texts } from '../shell/links/link';
import type { Session } from '../shell/state/session';

const METHOD = ['algorithm', 'width', 'rules', 'without', 'own-cut', 'own-bound'];

export const methodOf = ({ options }: Setup): Texts =>
  Object.fromEntries(Object.entries(options).filter(([name]) => METHOD.includes(name)));

/** The generated form leaves out what the panel of rules shows, and what has no effect. */
export const idleOptions = ({ options }: Setup): readonly string[] => [
  'rules',
  'without',
  'own-cut',
  'own-bound',
  'seed',
  'site',
  ...(options.algorithm === 'beam' ? [] : ['width']),
];

/** Opens the tree of a counterexample. */
export function openCounterexample(
  session: Session,
  { blueprint, minutes }: { blueprint: string; minutes: number },
  method: Texts,
): void {
  const inputs = [textFile('blueprints', `${blueprint}\n`, 'counterexample.txt')];
  const options = { ...method, minutes: String(minutes) };
  session.open({ command: 'geode solve', options, inputs }, { opening: Infinity });
}
