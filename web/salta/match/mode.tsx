import type { Mode } from '../../shell/puzzle';
import type { Session } from '../../shell/state/session';
import type { Mark } from '../board/Arrow';
import { Board } from '../board/Board';
import { replayOf } from '../game/mode';
import { usePace } from '../pace';
import type { Bout, Game } from '../types';
import { Answer } from './Answer';
import { namesOf, shownOf } from './shown';
import { WorkChart } from './WorkChart';

/** The game as it is played, and afterwards on the timeline. */
function Picture({ session }: { session: Session }) {
  const job = session.job.value;
  usePace(job);
  const live = job?.live.value.live?.[0] as (Bout & Game) | undefined;
  const finished = shownOf(session)?.bout;
  const bout = finished ?? live;
  const game = (finished && (session.timeline.frame.value?.state as Game | undefined)) ?? live;
  const marks = game?.moves.slice(-1).map((move): Mark => ({ move, kind: 'last' }));
  return (
    <>
      <div class="stage">
        <Board board={game?.board} marks={marks} />
      </div>
      {bout && <WorkChart bout={bout} names={namesOf(session)} />}
    </>
  );
}

export const match: Mode = {
  command: 'salta match',
  label: 'Match',
  playback(session) {
    const record = shownOf(session)?.record;
    return record && { request: replayOf(record), opening: Infinity };
  },
  idle: ({ options }) => ([options.first, options.second].includes('depth') ? [] : ['depth']),
  watch: () => ({ live: ['live'] }),
  Picture,
  Answer,
};
