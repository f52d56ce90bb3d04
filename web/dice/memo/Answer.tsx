import { counted } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { Verdict } from '../../shell/ui/Verdict';
import { Distribution } from '../Distribution';
import { percent } from '../format';
import { exactly, Growth } from './Growth';

interface Solved {
  readonly expected: number | null;
  readonly bust: number;
  readonly distribution?: readonly number[];
  readonly states: number;
  readonly calls: number;
  readonly calls_needed: string;
}

function Outcome({ solved: { expected, bust, states, calls, calls_needed } }: { solved: Solved }) {
  if (expected === null) {
    return (
      <Verdict good={false} title="No answer yet">
        <p>
          It made {counted(calls, 'call')}, and needs exactly {exactly(calls_needed)}.
        </p>
      </Verdict>
    );
  }
  return (
    <Verdict good title={`${expected.toFixed(6)} points a turn`}>
      <p>
        Best play busts {percent(bust)} of the time. It took {counted(calls, 'call')} on{' '}
        {counted(states, 'state')}.
      </p>
    </Verdict>
  );
}

export function Answer({ session }: { session: Session }) {
  const solved = session.report<Solved>();
  return (
    <>
      {solved && <Outcome solved={solved} />}
      <Growth session={session} />
      {solved?.distribution && (
        <Distribution title="The score of a turn, in %" chances={solved.distribution} />
      )}
    </>
  );
}
