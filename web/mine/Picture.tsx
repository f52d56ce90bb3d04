import { useMemo } from 'preact/hooks';
import { Key } from '../shell/canvas/Key';
import { Stage } from '../shell/canvas/Stage';
import { Viewport } from '../shell/canvas/viewport';
import type { Session } from '../shell/state/session';
import { ITEMS, type MineFrame } from './frame';
import { paintMine, workerPlace } from './paint';

export function ItemKeys() {
  return (
    <>
      {Object.entries(ITEMS).map(([letter, { name, colour }]) => (
        <Key key={letter} colour={colour} letter={letter}>
          {name}
        </Key>
      ))}
    </>
  );
}

export function Picture({ session }: { session: Session }) {
  const viewport = useMemo(() => new Viewport(), []);
  const { timeline } = session;
  const frame = timeline.frame.value as MineFrame | undefined;
  if (!frame) return null;
  const { state } = frame;
  const judged = frame.step > 0;
  const followed =
    state.faulty_worker ??
    Math.min(Number(session.view.value.worker) || 0, state.workers.length - 1);
  return (
    <Stage
      viewport={viewport}
      timeline={timeline}
      world={state}
      description={`A mine of ${state.width} by ${state.height} cells`}
      paint={(scene) => paintMine(scene, frame, judged)}
      subject={(phase) => {
        const [x, y] = workerPlace(frame, followed, phase);
        return [x + 0.5, state.height - y - 0.5];
      }}
      tools={
        <span class="stage-title">
          {state.width} × {state.height} cells
        </span>
      }
      legend={
        <>
          <Key colour="lamp" shape="rover">
            Worker
          </Key>
          <Key colour="lamp" shape="dot">
            Arm
          </Key>
          <Key colour="lamp" shape="ring">
            Blocked arm
          </Key>
          <Key colour="floor">Bare</Key>
          <Key colour="seen">Wrapped</Key>
          {state.beacons.length > 0 && (
            <Key colour="violet" shape="ring">
              Beacon
            </Key>
          )}
          {judged && state.verdict === 'cells-missed' && (
            <Key colour="bad" shape="cross">
              Missed
            </Key>
          )}
          <ItemKeys />
        </>
      }
    />
  );
}
