import { Key } from '../../shell/canvas/Key';
import { Stage } from '../../shell/canvas/Stage';
import { useViewport } from '../../shell/canvas/viewport';
import type { Session } from '../../shell/state/session';
import { dronePlace } from '../paint';
import type { FarmFrame } from './frame';
import { paintFarm } from './paint';

const LEGEND = (
  <>
    <Key colour="lamp" shape="rover">
      Drone
    </Key>
    <Key colour="good" letter="T">
      Treasure
    </Key>
    <Key colour="violet" shape="dashes">
      Its plan
    </Key>
    <Key colour="ink" shape="line">
      Wall on its map
    </Key>
    <Key colour="bad" shape="cross">
      Gone, but still on its map
    </Key>
    <Key colour="good" shape="dot">
      Gap it has found
    </Key>
    <Key colour="fog">Not visited</Key>
  </>
);

export function Picture({ session }: { session: Session }) {
  const viewport = useViewport();
  const frame = session.timeline.frame.value as FarmFrame | undefined;
  if (!frame?.state.plan) return null;
  const { state } = frame;
  return (
    <Stage
      viewport={viewport}
      timeline={session.timeline}
      world={state}
      description={`A farmed maze of ${state.width} by ${state.height} cells`}
      paint={(scene) => paintFarm(scene, frame)}
      subject={(phase) => {
        const [x, y] = dronePlace(frame, phase);
        return [x + 0.5, state.height - y - 0.5];
      }}
      legend={LEGEND}
    />
  );
}
