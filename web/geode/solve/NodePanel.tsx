import { useEffect, useRef } from 'preact/hooks';
import { capitalised, counted, formatNumber } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { Facts } from '../../shell/ui/Facts';
import { KINDS, MOVES } from '../factory';
import type { NodeDetail } from './frame';

function factsOf({ stock, robots, bound, demand, size }: NodeDetail) {
  const demanded = KINDS.filter((kind) => demand?.toUpperCase().includes(MOVES[kind].letter));
  return {
    ...Object.fromEntries(
      KINDS.map((kind, k) => [
        capitalised(kind),
        `${stock[k]}, with ${counted(robots[k] ?? 0, 'robot')}`,
      ]),
    ),
    Bound: bound,
    ...(demand && { 'Demand mask': demanded.toReversed().join(', ') }),
    'Steps in its subtree': size,
  };
}

/** The selected node. Its buttons walk the tree without a pointer. */
export function NodePanel({ session, node }: { session: Session; node: NodeDetail }) {
  const select = (path: string | undefined) => session.setView({ node: path });
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    // The button that led here may be gone.
    if (document.activeElement === document.body) panel.current?.focus();
  }, [node.path]);
  return (
    <section ref={panel} aria-label="Selected node" tabIndex={-1}>
      <h2>{node.path ? `Node ${formatNumber(node.number)}` : 'The root'}</h2>
      <p class="lesson">{node.sentence}</p>
      <Facts facts={factsOf(node)} />
      {node.children.length > 0 && (
        <table class="table">
          <thead>
            <tr>
              <th>Next</th>
              <th>Minute</th>
              <th>Bound</th>
              <th>Steps or cut</th>
            </tr>
          </thead>
          <tbody>
            {node.children.map((child, index) => (
              <tr key={index}>
                <td>
                  <button type="button" onClick={() => select(child.path)}>
                    {child.move}
                  </button>
                </td>
                <td>{child.minute}</td>
                <td>{child.bound}</td>
                <td>{child.cut ?? formatNumber(child.size)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div class="button-row wrapping">
        <button
          type="button"
          class="button"
          disabled={!node.path}
          onClick={() => select(node.path.slice(0, -1))}
        >
          Parent
        </button>
        <button
          type="button"
          class="button"
          onClick={() => session.timeline.playhead.jump(node.number)}
        >
          Go to its step
        </button>
        <button type="button" class="button" onClick={() => select(undefined)}>
          Close
        </button>
      </div>
    </section>
  );
}
