import { signal, useComputed } from '@preact/signals';
import type { ZoomTransform } from 'd3-zoom';
import type { ComponentChildren } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { SharedView } from '../canvas/viewport';
import { FirstDifference } from '../compare/FirstDifference';
import { PaneTitle } from '../compare/PaneTitle';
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
    <p class="narration" aria-live={timeline.playhead.playing.value ? 'off' : 'polite'}>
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

function Pane({ session }: Props) {
  const { Picture } = session.mode.value;
  const hasRun = useComputed(() => session.timeline.reel.value !== undefined);
  return (
    <>
      <div class="picture">
        <Picture key={session.mode.value} session={session} />
        <Failure session={session} />
      </div>
      {hasRun.value && <Narration session={session} />}
    </>
  );
}

function Panes({ session, rival }: Props & { rival: Session }) {
  const sharedView = useMemo(() => signal<ZoomTransform | undefined>(undefined), []);
  return (
    <SharedView.Provider value={sharedView}>
      <div class="panes">
        <div class="pane">
          <PaneTitle session={session} other={rival} />
          <Pane session={session} />
        </div>
        <div class="pane">
          <PaneTitle session={rival} other={session} />
          <Pane key={rival} session={rival} />
        </div>
      </div>
      <FirstDifference session={session} />
    </SharedView.Provider>
  );
}

interface TheatreProps extends Props {
  /** Names one of several on a page. Such a one takes the keys only while it has the focus. */
  readonly name?: string;
  /** What goes above the picture. */
  readonly children?: ComponentChildren;
}

/** The picture and its sentence, or the two of a comparison, and the timeline. */
export function Theatre({ session, name, children }: TheatreProps) {
  const section = useRef<HTMLElement>(null);
  const rival = session.rival.value;
  const hasRun = useComputed(() => session.timeline.playhead.reels.value.length > 0);
  return (
    <section ref={section} class="theatre" aria-label={name ?? 'Picture and timeline'}>
      {children}
      {rival ? <Panes session={session} rival={rival} /> : <Pane session={session} />}
      <TimelineBar session={session} hidden={!hasRun.value} keyScope={name ? section : undefined} />
    </section>
  );
}
