import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { writeLink } from '../links/link';
import { packer } from '../links/packer';
import { notifyOf } from '../state/notices';
import type { Session } from '../state/session';
import { Theatre } from './Theatre';

/** The picture and its timeline alone, for a frame in someone else's page. */
export function Embedded({ session }: { session: Session }) {
  const link = useSignal('#/');
  const { playing } = session.timeline;
  useEffect(() => {
    writeLink(session.place(), session.info.value, packer).then((written) => {
      link.value = written;
    }, notifyOf);
  }, [session.edition.value, session.view.value, playing.value || session.timeline.step.value]);
  return (
    <main class="embedded">
      <h1 class="unseen">{session.puzzle.title}</h1>
      <Theatre session={session} />
      <a href={link.value} target="_blank" rel="noopener">
        Open in Spelunk
      </a>
    </main>
  );
}
