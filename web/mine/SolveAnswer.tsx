import { Download } from 'lucide-preact';
import { counted } from '../shell/format';
import { download } from '../shell/state/files';
import type { Session } from '../shell/state/session';
import { useSideJob } from '../shell/ui/hooks';
import { Verdict } from '../shell/ui/Verdict';
import type { Checked } from './CheckAnswer';
import { Crew } from './Crew';
import { checkOf } from './playback';

/** The solution may have come with a link, so it is the checker that speaks here. */
function Solution({ session }: { session: Session }) {
  const [solution] = session.outputs.value;
  const checked = useSideJob<Checked>(session, checkOf(session)).result.value?.report;
  if (!solution || !checked) return null;
  if (!checked.valid) {
    return (
      <Verdict good={false} title="Not a valid solution">
        <p>{checked.reason}</p>
      </Verdict>
    );
  }
  return (
    <Verdict good title={`Wrapped in ${counted(checked.steps ?? 0, 'step')}`}>
      <p>The checker has replayed it by the contest’s rules.</p>
      <button type="button" class="button" onClick={() => download(solution.label, solution.bytes)}>
        <Download size={16} aria-hidden="true" /> <span class="file-name">{solution.label}</span>
      </button>
    </Verdict>
  );
}

export function SolveAnswer({ session }: { session: Session }) {
  return (
    <>
      {session.outputs.value.length > 0 && <Solution session={session} />}
      {session.report<{ steps: number | null }>()?.steps === null && (
        <Verdict good={false} title="No solution yet">
          <p>The search was stopped before it had wrapped the whole mine.</p>
        </Verdict>
      )}
      <Crew session={session} />
    </>
  );
}
