import { formatNumber } from '../shell/format';
import type { Session } from '../shell/state/session';
import type { MazeFrame } from './frame';

/** A walker's rule and memory, at the step on show. */
export function Mind({ session }: { session: Session }) {
  const { code, line, memory } =
    (session.timeline.frame.value as MazeFrame | undefined)?.state ?? {};
  if (!code || !memory) return null;
  const hidden = memory.size - memory.entries.length;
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
      <section class="mind" aria-label="Memory">
        <h2>{memory.title}</h2>
        <ul class="recalled">
          {memory.entries.map((entry, index) => (
            <li key={index}>{entry}</li>
          ))}
          {hidden > 0 && <li class="hint">and {formatNumber(hidden)} more</li>}
          {memory.size === 0 && <li class="hint">none</li>}
        </ul>
      </section>
    </>
  );
}
