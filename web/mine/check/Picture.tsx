import { useViewport } from '../../shell/canvas/viewport';
import type { Session } from '../../shell/state/session';
import { MineMap, REVIEW_OVERLAYS } from '../map/MineMap';

export function Picture({ session }: { session: Session }) {
  const viewport = useViewport();
  return <MineMap session={session} viewport={viewport} overlays={REVIEW_OVERLAYS} />;
}
