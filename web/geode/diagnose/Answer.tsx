import { counted, formatNumber } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { Verdict } from '../../shell/ui/Verdict';
import type { Diagnosed, Suspect } from './report';

interface Props {
  readonly session: Session;
}

function SuspectNote({ session, suspect, given }: Props & { suspect: Suspect; given: number }) {
  const { name, help, rules, fits, explains } = suspect;
  const [first] = explains;
  const seeWhere = () => {
    const { inputs } = session.setup.value;
    session.open(
      {
        command: 'geode solve',
        options: { minutes: session.option('minutes'), rules: rules.join() },
        inputs: inputs.filter((input) => input.name === 'blueprints'),
        view: { blueprint: String(first) },
      },
      { opening: Infinity },
    );
  };
  return (
    <section class="suspect" aria-label={name}>
      <h2>{name}</h2>
      <p>{help}</p>
      <p class="lesson">
        {fits === given
          ? 'This gives exactly your counts.'
          : `This gives ${formatNumber(fits)} of your counts, ${formatNumber(explains.length)} of the wrong ones among them.`}
      </p>
      {rules.length > 0 && (
        <>
          <button type="button" class="button" onClick={seeWhere}>
            See it fail on blueprint {first}
          </button>
          <p class="hint">That shows the answers too.</p>
        </>
      )}
    </section>
  );
}

export function Answer({ session }: Props) {
  const report = session.report<Diagnosed>();
  if (!report) return null;
  const { given, wrong, suspects, blueprints, stopped } = report;
  const isWhole = stopped === 'finished';
  const title =
    wrong > 0
      ? `${formatNumber(wrong)} of ${counted(given, 'count')} ${wrong === 1 ? 'is' : 'are'} wrong`
      : isWhole
        ? 'Every count is right'
        : 'None is wrong so far';
  return (
    <>
      <Verdict good={wrong === 0} title={title}>
        {blueprints.some(({ verdict }) => verdict === 'too high') && (
          <p>
            No pruning makes a count too high. Check that a robot is paid for before the minute’s
            gathering, works only from the next, and is the only one built.
          </p>
        )}
        {wrong > 0 && isWhole && suspects.length === 0 && (
          <p>No common mistake gives these. Put your program’s plan through Check.</p>
        )}
        {wrong > 0 && !report.options.reveal && <p>The answers stay hidden until you ask.</p>}
      </Verdict>
      {suspects.map((suspect) => (
        <SuspectNote key={suspect.name} session={session} suspect={suspect} given={given} />
      ))}
    </>
  );
}
