import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { writeLink } from '../links/link';
import { packer } from '../links/packer';
import { notifyOf } from '../state/notices';
import type { Session } from '../state/session';
import { Theatre } from './Theatre';

interface LinkProps {
  readonly session: Session;
  readonly target?: '_blank';
  readonly children: ComponentChildren;
}

/** A link to the whole page, at the step on show. */
export function OpenLink({ session, target, children }: LinkProps) {
  const link = useSignal(`#/${session.puzzle.name}`);
  const { playing, step } = session.timeline.playhead;
  useEffect(() => {
    let newest = true;
    writeLink(session.place(), session.info.value, packer).then((written) => {
      if (newest) link.value = written;
    }, notifyOf);
    return () => (newest = false);
  }, [
    session.edition.value,
    session.view.value,
    session.outputs.value,
    playing.value || step.value,
  ]);
  return (
    <a href={link.value} target={target} rel="noopener">
      {children}
    </a>
  );
}

/** The picture and its timeline alone, for a frame in someone else's page. */
export function Embedded({ session }: { session: Session }) {
  return (
    <main class="embedded">
      <h1 class="unseen">{session.puzzle.title}</h1>
      <Theatre session={session} />
      <OpenLink session={session} target="_blank">
        Open in Spelunk
      </OpenLink>
    </main>
  );
}
