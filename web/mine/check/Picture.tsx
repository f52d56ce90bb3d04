import { useMemo } from 'preact/hooks';
import { Viewport } from '../../shell/canvas/viewport';
import type { Session } from '../../shell/state/session';
import { MineMap, REVIEW_OVERLAYS } from '../map/MineMap';

export function Picture({ session }: { session: Session }) {
  const viewport = useMemo(() => new Viewport(), []);
  return <MineMap session={session} viewport={viewport} overlays={REVIEW_OVERLAYS} />;
}
