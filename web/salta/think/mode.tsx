import { Key } from '../../shell/canvas/Key';
import type { Mode } from '../../shell/puzzle';
import { notifyOf } from '../../shell/state/notices';
import type { Session } from '../../shell/state/session';
import { Verdict } from '../../shell/ui/Verdict';
import type { Mark } from '../board/Arrow';
import { Board } from '../board/Board';
import { usePace } from '../pace';
import { setGame, unsetOf } from '../record';
import type { Best, BoardState, Thought } from '../types';
import { marksOf, ThoughtKeys } from './marks';
import { Choices, Thinking } from './Thinking';

type Step = Thought & { readonly board: BoardState; readonly trying: readonly string[] };

const stepOf = ({ timeline }: Session) => timeline.frame.value?.state as Step | undefined;

function Picture({ session }: { session: Session }) {
  const step = stepOf(session);
  usePace(session.job.value);
  const trying = step?.trying.map((move): Mark => ({ move, kind: 'trying' })) ?? [];
  const marks = step?.line.length ? marksOf(step) : [];
  return (
    <div class="stage">
      <Board board={step?.board} marks={[...trying, ...marks]} watched={step?.target?.at}>
        {step && <ThoughtKeys thought={step} />}
        <Key colour="ink" shape="thin">
          Being tried
        </Key>
      </Board>
    </div>
  );
}

function Answer({ session }: { session: Session }) {
  const [best, step] = [session.report<Best>(), stepOf(session)];
  const play = (move: string) => {
    const { inputs, options } = session.setup.value;
    const [position, moves] = [options.position ?? '', `${options.moves ?? ''} ${move}`];
    setGame(session, { inputs, options: { position, moves } }).catch(notifyOf);
  };
  return (
    <>
      {best && (
        <Verdict good title={best.move}>
          <p>{best.reason}</p>
        </Verdict>
      )}
      {step && (
        <section>
          <Thinking thought={step} />
          <Choices thought={step} onPlay={play} />
        </section>
      )}
    </>
  );
}

export const think: Mode = {
  command: 'salta best',
  label: 'Think',
  compares: { option: 'stop' },
  playback: ({ setup }) => ({ request: setup.value }),
  idle: (setup) => [
    ...unsetOf(setup),
    'threads',
    ...(setup.options.stop === 'depth' ? ['allowance'] : []),
  ],
  Picture,
  Answer,
};
