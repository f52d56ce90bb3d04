import { counted } from '../../shell/format';
import type { Session } from '../../shell/state/session';
import { Facts } from '../../shell/ui/Facts';
import { useReport } from '../../shell/ui/hooks';
import { Verdict } from '../../shell/ui/Verdict';
import type { Played } from './report';

export function Answer({ session }: { session: Session }) {
  const { report: game } = useReport<Played>(session);
  if (!game) return null;
  const { valid, geodes, best, sentence, log, legal } = game;
  const reachable = log.at(-1)?.reachable ?? null;
  const isOnTrack = reachable === best;
  const standing =
    legal.length === 0 ? counted(geodes, 'geode') : isOnTrack ? 'On course' : 'Off the best line';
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
