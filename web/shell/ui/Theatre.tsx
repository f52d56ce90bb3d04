import { useComputed } from '@preact/signals';
import { asSentence } from '../format';
import type { Session } from '../state/session';
import { FaultNote } from './FaultNote';
import { TimelineBar } from './TimelineBar';

interface Props {
  readonly session: Session;
}

function Narration({ session: { timeline, fault } }: Props) {
  const stale = fault.value || timeline.reel.value?.playback.placeholder;
  return (
    <p class="narration" aria-live={timeline.playing.value ? 'off' : 'polite'}>
      {stale ? '' : timeline.frame.value?.state.sentence}
    </p>
  );
}

function Failure({ session }: Props) {
  const fault = session.fault.value;
  if (!fault || session.mode.value.ownInputs?.includes(fault.input ?? '')) return null;
  return (
    <div class="failure">
      {fault.kind === 'internal' || fault.kind === 'memory' ? (
        <div class="fault" role="alert">
          <p>{asSentence(fault.message)} Your input is still here.</p>
          <button type="button" class="button" onClick={() => session.rerun()}>
            Try again
          </button>
        </div>
      ) : (
        <FaultNote fault={fault} named />
      )}
    </div>
  );
}

/** The picture, its sentence and the timeline. */
export function Theatre({ session }: Props) {
  const { Picture } = session.mode.value;
  const hasRun = useComputed(() => session.timeline.reel.value !== undefined);
  return (
    <section class="theatre" aria-label="Picture and timeline">
      <div class="picture">
        <Picture key={session.mode.value} session={session} />
        <Failure session={session} />
      </div>
      {hasRun.value && <Narration session={session} />}
      <TimelineBar session={session} hidden={!hasRun.value} />
    </section>
  );
}
