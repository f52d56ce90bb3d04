import type { Request } from '../../wasm/types';
import type { Setup } from '../shell/links/link';
import type { Session } from '../shell/state/session';
import { search } from '../shell/workers/search';

/** Has the core check a game and write it out, and makes that the input. It throws the core's
 * refusal, and does nothing if the input has changed meanwhile. */
export async function setGame(session: Session, from: Omit<Request, 'command'>): Promise<void> {
  const before = session.setup.peek();
  const request = { ...from, command: 'salta play', options: { ...from.options, quick: true } };
  const { outputs } = await search(request, {});
  if (session.setup.peek() !== before) return;
  const label = session.input('game')?.label ?? 'game.salta';
  const { position, moves, engine, ...options } = before.options;
  session.open(
    { command: before.command, options, inputs: outputs.map((file) => ({ ...file, label })) },
    { keepsView: true, mergeKey: session.view.peek().you === 'none' ? 'watching' : undefined },
  );
}

/** The game's text says these, so the form shows them only if a link has set them. */
export const unsetOf = ({ options }: Setup): string[] =>
  ['position', 'moves', 'engine'].filter((name) => !options[name]);
