import { effect, untracked } from '@preact/signals';
import { writeLink } from '../links/link';
import { packer } from '../links/packer';
import { notifyOf } from './notices';
import type { Session } from './session';

/** Browsers refuse much longer addresses, so a longer link is kept in the history entry. */
const LONGEST_ADDRESS = 500_000;
/** Browsers also limit how often the history may change. */
const REWRITE_MILLISECONDS = { paused: 120, playing: 1000 };

/** Writes the session into the address until the function returned is called. */
export function keepAddress(session: Session, push: boolean): () => void {
  let written = push ? -1 : session.edition.peek();
  let begun = written;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let due = Infinity;
  let turn = 0;
  let fits = true;
  const write = async () => {
    due = Infinity;
    const mine = ++turn;
    const edition = session.edition.value;
    begun = edition;
    const link = await writeLink(session.place(), session.info.value, packer);
    if (mine !== turn) return;
    fits = link.length <= LONGEST_ADDRESS;
    // Cut on purpose: copied from the address bar, it fails its checksum and says so.
    const address = fits ? link : link.slice(0, link.indexOf('&rev='));
    history[edition === written ? 'replaceState' : 'pushState'](
      fits ? null : { link },
      '',
      address,
    );
    written = edition;
  };
  const stop = effect(() => {
    session.place();
    const isNew = session.edition.value !== begun;
    const { paused, playing } = REWRITE_MILLISECONDS;
    const wait = isNew ? 0 : session.timeline.playhead.playing.value ? playing : paused;
    // Rewriting a huge link would make the playback stutter, so it waits for a pause.
    if (performance.now() + wait >= due || (wait === playing && !fits)) return;
    due = performance.now() + wait;
    clearTimeout(timer);
    timer = setTimeout(() => untracked(write).catch(notifyOf), wait);
  });
  return () => {
    stop();
    clearTimeout(timer);
    turn++;
  };
}
