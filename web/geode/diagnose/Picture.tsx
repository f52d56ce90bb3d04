import { ArrowDown, ArrowUp, Check, Ellipsis } from 'lucide-preact';
import { formatNumber } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { useSideJob } from '../../shell/ui/hooks';
import { Sheet } from '../../shell/ui/Sheet';
import type { Solved } from '../solve/frame';
import type { Diagnosed, Finding } from './report';

const MOST_LISTED = 300;
const ICONS = { right: Check, 'too low': ArrowDown, 'too high': ArrowUp, 'not checked': Ellipsis };

interface Props {
  readonly session: Session;
}

const isWrong = ({ verdict }: Finding) => verdict.startsWith('too');

/** One answer is worked out only when it is asked for, so that the others stay off the page. */
function OneAnswer({ session, id }: Props & { id: number }) {
  const options = { minutes: session.option('minutes'), blueprint: id };
  const inputs = session.setup.value.inputs.filter(({ name }) => name === 'blueprints');
  const job = useSideJob<Solved>(session, { command: 'geode solve', options, inputs });
  return <>It is {job.result.value?.report.blueprints[0]?.geodes ?? '…'}</>;
}

function Card({ session, finding }: Props & { finding: Finding }) {
  const { id, count, verdict, geodes } = finding;
  const revealed = session.view.value.revealed?.split(',') ?? [];
  const isRevealed = geodes !== null || revealed.includes(String(id));
  const Icon = ICONS[verdict];
  return (
    <li class={isWrong(finding) ? 'wrong' : undefined}>
      <span class="hint">Blueprint {id}</span>
      <strong>{count}</strong>
      <span class="finding">
        <Icon size={15} aria-hidden="true" /> {verdict}
      </span>
      {isWrong(finding) && (
        <button
          type="button"
          class="button quiet"
          aria-pressed={isRevealed}
          disabled={geodes !== null}
          onClick={() => {
            const others = revealed.filter((other) => other !== String(id));
            session.setView({
              revealed: (isRevealed ? others : [...others, id]).join() || undefined,
            });
          }}
        >
          {geodes !== null ? (
            `It is ${geodes}`
          ) : isRevealed ? (
            <OneAnswer session={session} id={id} />
          ) : (
            'Reveal'
          )}
        </button>
      )}
    </li>
  );
}

export function Picture({ session }: Props) {
  const findings = session.report<Diagnosed>()?.blueprints ?? [];
  const isLong = findings.length > MOST_LISTED;
  const listed = isLong ? findings.filter(isWrong).slice(0, MOST_LISTED) : findings;
  return (
    <Sheet label="Your counts, checked">
      {isLong && (
        <p class="hint">
          Of {formatNumber(findings.length)} counts, up to {MOST_LISTED} wrong ones are shown.
        </p>
      )}
      <ul class="findings">
        {listed.map((finding) => (
          <Card key={finding.id} session={session} finding={finding} />
        ))}
      </ul>
    </Sheet>
  );
}
