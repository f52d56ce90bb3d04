import { useEffect } from 'preact/hooks';
import type { Fault } from '../../../wasm/types';
import { asSentence, counted } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { Verdict } from '../../shell/ui/Verdict';
import { Crew } from '../map/Crew';

export interface Checked {
  readonly valid: boolean | null;
  readonly steps: number | null;
  readonly reason: string | null;
  readonly fault: (Fault & { readonly step: number | null; readonly worker: number | null }) | null;
}

export function Answer({ session }: { session: Session }) {
  const checked = session.report<Checked>();
  useEffect(() => {
    // A run that is paused was put there on purpose, as by a link.
    if (checked?.fault && session.timeline.playhead.playing.peek())
      session.timeline.playhead.jump(Infinity);
  }, [checked]);
  return (
    <>
      {checked?.valid && <Verdict good title={`Valid in ${counted(checked.steps ?? 0, 'step')}`} />}
      {checked?.fault && (
        <Verdict good={false} title="Invalid">
          <p>{asSentence(checked.fault.message)}</p>
          <button
            type="button"
            class="button"
            onClick={() => session.timeline.playhead.jump(Infinity)}
          >
            Show the fault
          </button>
        </Verdict>
      )}
      <Crew session={session} />
    </>
  );
}
