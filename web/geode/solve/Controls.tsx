import type { Session } from '../../shell/state/session';
import { useLatest, useSideJob } from '../../shell/ui/hooks';
import type { Weighed } from '../Figures';
import { Rules } from '../Rules';
import { aboutShown } from './shown';

/** Steps for each rule, which keeps them all within about a second. */
const LIMIT = 1_000_000;

export function Controls({ session }: { session: Session }) {
  const job = useSideJob<Weighed>(session, aboutShown(session, 'geode rules', { limit: LIMIT }));
  const weighed = useLatest(job.result.value?.report.rules);
  return (
    <div class="rule-panel" aria-busy={job.running.value}>
      <Rules session={session} weighed={job.fault.value ? undefined : weighed} />
    </div>
  );
}
