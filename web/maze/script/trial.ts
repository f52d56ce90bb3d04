import type { Session } from '../../shell/state/session';
import type { Replay, TestReport } from './reports';

const GAME_OPTIONS = ['rate', 'generator', 'level', 'old-measure'];

/** The final results, or those so far. */
export const resultsOf = (session: Session): TestReport | undefined =>
  session.report<TestReport>() ??
  (session.job.value?.live.value.results?.[0] as TestReport | undefined);

/** Opens one case on the timeline. */
export function replay(session: Session, run: Replay): void {
  const { inputs, options: tested } = session.setup.value;
  const shared = Object.entries(tested).filter(([name]) => GAME_OPTIONS.includes(name));
  const given = [...shared, ...Object.entries(run)];
  const options = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
  session.open({ command: 'maze run', options, inputs }, { keepsView: true });
}
