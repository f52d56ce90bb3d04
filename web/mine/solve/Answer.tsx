import { counted, formatNumber } from '../../shell/format';
import { download } from '../../shell/state/files';
import type { Session } from '../../shell/state/session';
import { useSideJob } from '../../shell/ui/hooks';
import { SaveButton } from '../../shell/ui/SaveButton';
import { Verdict } from '../../shell/ui/Verdict';
import type { Checked } from '../check/Answer';
import { Crew } from '../map/Crew';
import { checkOf } from './checkOf';

export interface Solved {
  readonly steps: number | null;
  readonly start_steps: number | null;
  readonly trials: number;
}

/** The solution may have come with a link, so it is the checker that speaks here. */
function Solution({ session }: { session: Session }) {
  const [solution] = session.outputs.value;
  const checked = useSideJob<Checked>(session, checkOf(session)).result.value?.report;
  const solved = session.report<Solved>();
  const plan = session.job.value?.last.value.plan;
  if (!solution || !checked) return null;
  if (checked.valid === false) {
    return (
      <Verdict good={false} title="Not a valid solution">
        <p>{checked.reason}</p>
      </Verdict>
    );
  }
  return (
    <Verdict good title={`Wrapped in ${counted(checked.steps ?? solved?.steps ?? 0, 'step')}`}>
      <p>
        {solved?.trials
          ? `The first answer took ${formatNumber(solved.start_steps ?? 0)}, and the improver tried ${counted(solved.trials, 'change')}. `
          : ''}
        The checker has replayed it by the contest’s rules.
      </p>
      <div class="button-row wrapping">
        <SaveButton label={solution.label} onSave={(label) => download(label, solution.bytes)} />
        {plan && (
          <SaveButton
            label={solution.label.replace(/\.sol$/, '.plan')}
            onSave={(label) => download(label, plan)}
          />
        )}
      </div>
    </Verdict>
  );
}

export function Answer({ session }: { session: Session }) {
  return (
    <>
      {session.outputs.value.length > 0 && <Solution session={session} />}
      {session.report<Solved>()?.steps === null && (
        <Verdict good={false} title="No solution yet">
          <p>The search was stopped before it had wrapped the whole mine.</p>
        </Verdict>
      )}
      <Crew session={session} />
    </>
  );
}
