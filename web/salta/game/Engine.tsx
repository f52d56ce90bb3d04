// These draw nothing. Each has the core think for as long as it is on the page.
import { useEffect, useMemo } from 'preact/hooks';
import { notify } from '../../shell/state/notices';
import { useSideJob } from '../../shell/ui/hooks';
import { usePace } from '../pace';
import type { Best, Game } from '../types';
import type { Table } from './table';

/** Long enough to see the move before. */
const LEAST_MILLISECONDS = 350;

interface Props {
  readonly table: Table;
  readonly game: Game;
}

function useBest({ table, game }: Props, asHint: boolean): Best | undefined {
  const job = useSideJob<Best>(table.session, table.request(game, asHint));
  const fault = job.fault.value;
  usePace(job);
  useEffect(() => void (fault && notify(`The engine stopped: ${fault.message}`)), [fault]);
  return job.result.value?.report;
}

export function Reply(props: Props) {
  const { table, game } = props;
  const best = useBest(props, false);
  const due = useMemo(() => performance.now() + LEAST_MILLISECONDS, [game.board.position]);
  useEffect(() => {
    if (!best) return;
    const timer = setTimeout(() => {
      table.reply.value = best;
      table.play(best.move);
    }, due - performance.now());
    return () => clearTimeout(timer);
  }, [best]);
  return null;
}

export function Hint(props: Props) {
  const best = useBest(props, true);
  useEffect(() => {
    if (best) props.table.hint.value = best;
  }, [best]);
  return null;
}
