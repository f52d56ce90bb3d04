import { capitalised, formatCompact } from '../../shell/format';
import { Facts } from '../../shell/ui/Facts';
import { timeText, useSomePace } from '../pace';
import type { Thought } from '../types';
import { valueText } from '../words';

const LINE_SHOWN = 24;

function Depths({ thought }: { thought: Thought }) {
  const { depths, unfinished_work, target, stopped } = thought;
  useSomePace();
  const most = Math.max(unfinished_work, ...depths.map(({ work }) => work));
  const cells = (work: number, kind: string) => (
    <>
      <td class={`salta-bar ${kind}`} style={{ '--share': `${(100 * work) / most}%` }}>
        {formatCompact(work)}
      </td>
      <td>{timeText(work)}</td>
    </>
  );
  return (
    <table class="table salta-table" aria-label="Work at each depth">
      <thead>
        <tr>
          <th>Depth</th>
          <th>Nodes</th>
          <th>Time</th>
          <th>Best</th>
          <th>{target ? 'Path' : 'Value'}</th>
        </tr>
      </thead>
      <tbody>
        {depths.map((depth, index) => (
          <tr key={index}>
            <td>{index + 1}</td>
            {cells(depth.work, '')}
            <td>{depth.move}</td>
            <td>{target ? (depth.path ?? 'shut') : valueText(depth)}</td>
          </tr>
        ))}
        {unfinished_work > 0 && (
          <tr>
            <td>{depths.length + 1}</td>
            {cells(unfinished_work, 'wasted')}
            <td colSpan={2}>{stopped ? 'never finished' : 'under way'}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

/** The work at each depth, the target's path against its bound, and the expected line. */
export function Thinking({ thought }: { thought: Thought }) {
  const { target, line } = thought;
  if (thought.depth === 0 && thought.unfinished_work === 0) return null;
  return (
    <>
      <Depths thought={thought} />
      {target && (
        <Facts
          facts={{
            Target: `${capitalised(target.piece)}, to ${target.goal}`,
            'Its path': target.path.length || 'shut',
            'Its lower bound': target.lower_bound,
            'Moves to make way': target.make_way.length,
          }}
        />
      )}
      {line.length > 0 && (
        <p class="salta-line">
          <strong>{target ? `Home in ${line.length}:` : 'Expected:'}</strong>{' '}
          {line.slice(0, LINE_SHOWN).map((move, index) => (
            <span key={index}>{move} </span>
          ))}
          {line.length > LINE_SHOWN && '…'}
        </p>
      )}
    </>
  );
}

/** Every move with its value, and what it loses against the best. */
export function Choices({ thought, onPlay }: { thought: Thought; onPlay(move: string): void }) {
  const best = thought.choices[0];
  return (
    <table class="table" aria-label="The value of every move">
      <thead>
        <tr>
          <th>Move</th>
          <th>Depth</th>
          <th>Lead</th>
          <th>Loss</th>
        </tr>
      </thead>
      <tbody>
        {thought.choices.map((choice) => {
          const comparable = choice.value !== null && choice.ending === best?.ending;
          const loss = Math.max(0, Number(best?.value) - Number(choice.value));
          return (
            <tr key={choice.move} class={choice === best ? 'chosen' : undefined}>
              <td>
                <button type="button" title="Play it" onClick={() => onPlay(choice.move)}>
                  {choice.move}
                </button>
              </td>
              <td>{choice.depth || '–'}</td>
              <td>{valueText(choice)}</td>
              <td>{comparable ? `${choice.at_most ? '≥ ' : ''}${loss.toFixed(1)}` : '–'}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
