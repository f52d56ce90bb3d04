import type { Session } from '../../shell/state/session';
import type { Replay, TestReport } from './reports';

/** The final results, or those so far. */
export const resultsOf = (session: Session): TestReport | undefined =>
  session.report<TestReport>() ??
  (session.job.value?.live.value.results?.[0] as TestReport | undefined);

/** Opens one case on the timeline. */
export function replay(session: Session, run: Replay): void {
  const {
    inputs,
    options: { rate, level },
  } = session.setup.value;
  const given = Object.entries({ ...run, rate, level }).filter(([, value]) => value !== undefined);
  const options = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
  session.open({ command: 'maze run', options, inputs }, { keepsView: true });
}
