import { formatNumber } from '../shell/format';
import type { Session } from '../shell/state/session';
import type { MazeFrame, MazeState } from './frame';

function Memory({ title, entries, size }: NonNullable<MazeState['memory']>) {
  const hidden = size - entries.length;
  return (
    <section class="mind" aria-label="Memory">
      <h2>{title}</h2>
      <ul class="recalled">
        {entries.map((entry, index) => (
          <li key={index}>{entry}</li>
        ))}
        {hidden > 0 && <li class="hint">and {formatNumber(hidden)} more</li>}
        {size === 0 && <li class="hint">none</li>}
      </ul>
    </section>
  );
}

/** A walker's rule and memory, at the step on show. */
export function Mind({ session }: { session: Session }) {
  const { code, line, memory } =
    (session.timeline.frame.value as MazeFrame | undefined)?.state ?? {};
  if (!code) return null;
  return (
    <>
      <section class="mind" aria-label="Pseudo-code">
        <h2>Its rule</h2>
        <ol class="pseudo-code">
          {code.map((text, index) => (
            <li key={index} aria-current={index === line ? 'step' : undefined}>
              <code>{text}</code>
            </li>
          ))}
        </ol>
      </section>
      {memory && <Memory {...memory} />}
    </>
  );
}
