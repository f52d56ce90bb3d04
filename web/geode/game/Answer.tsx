import { counted } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { Facts } from '../../shell/ui/Facts';
import { Verdict } from '../../shell/ui/Verdict';
import { useLatest } from '../useLatest';
import type { Played } from './report';

export function Answer({ session }: { session: Session }) {
  const game = useLatest(session.report<Played>());
  if (!game) return null;
  const { valid, geodes, best, sentence, minutes, moves } = game;
  const reachable = minutes.at(-1)?.reachable ?? null;
  const isOnTrack = reachable === best;
  const standing =
    moves.length === 0 ? counted(geodes, 'geode') : isOnTrack ? 'On course' : 'Off the best line';
  return (
    <Verdict good={valid && isOnTrack} title={valid ? standing : 'The order cannot be played'}>
      <p aria-live="polite">{sentence}</p>
      <Facts
        facts={{
          'Geodes if you stop here': geodes,
          'Best within reach': reachable ?? '…',
          'Best from the start': best ?? '…',
        }}
      />
    </Verdict>
  );
}
