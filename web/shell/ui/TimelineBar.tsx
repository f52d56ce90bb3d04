import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { capitalised, formatCompact, formatNumber } from '../format';
import type { Session } from '../state/session';
import { SPEEDS } from '../state/timeline';
import { IconButton } from './IconButton';

/** Keys that a focused control needs are left to it. */
function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('dialog')) return true;
  if (target.matches('.scrubber') || key === 'Escape') return false;
  return target.matches(
    key === ' ' ? 'input, textarea, select, button, summary' : 'input, textarea, select',
  );
}

function useKeys(session: Session): void {
  useEffect(() => {
    const { timeline } = session;
    const onKeyDown = (event: KeyboardEvent) => {
      const stride = event.shiftKey ? 10 : 1;
      const actions: Record<string, (() => void) | undefined> = {
        ' ': () => timeline.toggle(),
        ArrowLeft: () => timeline.stepBy(-stride),
        ArrowRight: () => timeline.stepBy(stride),
        Home: () => timeline.jump(0),
        End: () => timeline.jump(Infinity),
        '[': () => timeline.shiftSpeed(-1),
        ']': () => timeline.shiftSpeed(1),
        Escape: () => session.cancel(),
      };
      const action = actions[event.key];
      const modified = event.metaKey || event.ctrlKey !== event.altKey;
      if (!action || modified || event.defaultPrevented || isForControl(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [session]);
}

function Position({ session: { timeline } }: { session: Session }) {
  const reel = timeline.reel.value;
  const [step, length] = [timeline.step.value, timeline.length.value];
  const from = Math.min(timeline.span.from, length);
  const unit = capitalised(reel?.info.work_unit ?? 'step');
  const open = reel && !reel.extent.value.complete && length > 0 && length < timeline.span.to;
  return (
    <>
      <input
        class="scrubber"
        type="range"
        aria-label={unit}
        min={from}
        max={length}
        value={step}
        disabled={length === 0}
        style={{ '--played': `${length > from ? (100 * (step - from)) / (length - from) : 0}%` }}
        onInput={({ currentTarget }) => timeline.jump(currentTarget.valueAsNumber)}
      />
      <span class="position" data-shown={reel?.frame.value?.step}>
        {unit} <strong>{formatNumber(step)}</strong> of {formatNumber(length)}
        {open && '+'}
      </span>
    </>
  );
}

/** Even when hidden it listens for the keys, one of which cancels. */
export function TimelineBar({ session, hidden }: { session: Session; hidden: boolean }) {
  const { timeline } = session;
  const playing = timeline.playing.value;
  const disabled = timeline.length.value === 0;
  useKeys(session);
  if (hidden) return null;
  return (
    <div class="timeline">
      <div class="button-row">
        <IconButton
          label="To the start"
          keys="Home"
          icon={SkipBack}
          disabled={disabled}
          onClick={() => timeline.jump(0)}
        />
        <IconButton
          label="Step back"
          keys="←"
          icon={ChevronLeft}
          disabled={disabled}
          onClick={() => timeline.stepBy(-1)}
        />
        <IconButton
          label={playing ? 'Pause' : 'Play'}
          keys="Space"
          class="primary"
          icon={playing ? Pause : Play}
          disabled={disabled}
          onClick={() => timeline.toggle()}
        />
        <IconButton
          label="Step on"
          keys="→"
          icon={ChevronRight}
          disabled={disabled}
          onClick={() => timeline.stepBy(1)}
        />
        <IconButton
          label="To the end"
          keys="End"
          icon={SkipForward}
          disabled={disabled}
          onClick={() => timeline.jump(Infinity)}
        />
      </div>
      <Position session={session} />
      <select
        aria-label="Speed"
        title="Speed ([ and ])"
        value={timeline.speed.value}
        onChange={({ currentTarget }) => timeline.setSpeed(Number(currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {formatCompact(speed)} / s
          </option>
        ))}
      </select>
    </div>
  );
}
