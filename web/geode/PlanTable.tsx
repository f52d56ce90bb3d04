import './geode.css';
import { capitalised } from '../shell/format';
import { KINDS, type Minute } from './frame';

/** A plan, minute by minute. */
export function PlanTable({ title, minutes }: { title: string; minutes: readonly Minute[] }) {
  return (
    <section>
      <h2>{title}</h2>
      <p class="hint">Stock at the end of each minute, with the robots in small type.</p>
      <table class="table plan" aria-label={title}>
        <thead>
          <tr>
            <th>Min</th>
            <th class="words">Builds</th>
            {KINDS.map((kind) => (
              <th key={kind}>{kind === 'obsidian' ? 'Obs.' : capitalised(kind)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {minutes.map(({ builds, stock, robots }, index) => (
            <tr key={index}>
              <td>{index + 1}</td>
              <td class={`words ${builds ?? ''}`}>{builds}</td>
              {KINDS.map((kind, k) => (
                <td key={kind}>
                  {robots[k] ? stock[k] : ''} <small>{robots[k] || ''}</small>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
