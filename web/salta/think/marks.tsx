import { Key } from '../../shell/canvas/Key';
import type { Mark } from '../board/Arrow';
import type { Thought } from '../types';

const LINE_SHOWN = 4;

/** The move chosen, with the target's path or the start of the expected line. */
export function marksOf({ move, line, target }: Thought): Mark[] {
  const numbered = (moves: readonly string[], kind: Mark['kind'], first: number) =>
    moves.map((move, index) => ({ move, kind, label: String(first + index) }));
  const rest = target
    ? [...numbered(target.path, 'path', 1), ...target.make_way.map((move) => way(move))]
    : numbered(line.slice(1, LINE_SHOWN), 'line', 2);
  return [{ move, kind: 'best' }, ...rest];
}

const way = (move: string): Mark => ({ move, kind: 'way' });

export function ThoughtKeys({ thought: { target } }: { thought: Thought }) {
  return (
    <>
      <Key colour="lamp" shape="line">
        Best move
      </Key>
      <Key colour="trail" letter="2">
        {target ? 'Target’s path' : 'Expected line'}
      </Key>
      {target && (
        <Key colour="violet" shape="dashes">
          Making way
        </Key>
      )}
    </>
  );
}
