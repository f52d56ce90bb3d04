import { useMemo } from 'preact/hooks';
import { Key } from '../shell/canvas/Key';
import { Stage } from '../shell/canvas/Stage';
import type { Point } from '../shell/canvas/scene';
import { Viewport } from '../shell/canvas/viewport';
import type { Session } from '../shell/state/session';
import { useQuery } from '../shell/ui/hooks';
import { type GeodeFrame, KINDS, type TreeNode } from './frame';
import { GUTTER, LETTERS_FROM, paintTree, placeOf, ROBOTS } from './paint';

/** A subtree narrower than this is folded into a wedge. */
const GRAIN_PIXELS = 3;
const PICK_PIXELS = 24;
const LEAST_WIDTH = 12;

/** The window in view and a little more, in coarse steps so that small moves need no new query. */
function windowOf(viewport: Viewport): string | undefined {
  const { left, scale, width } = viewport.camera;
  if (width === 0) return undefined;
  const grain = 2 ** Math.max(0, Math.round(Math.log2(GRAIN_PIXELS / scale)));
  const tile = grain * 64;
  const from = Math.max(0, Math.floor(-left / scale / tile - 1) * tile);
  return `${from},${Math.max(from, Math.ceil((width - left) / scale / tile + 1) * tile)},${grain}`;
}

function Legend({ lettered }: { lettered: boolean }) {
  return (
    <>
      <Key colour="lamp" shape="line">
        Being searched
      </Key>
      <Key colour="good" shape="line">
        Best plan
      </Key>
      <Key colour="good" shape="star">
        New best
      </Key>
      <Key colour="bad" shape="cross">
        Cut by the bound
      </Key>
      <Key colour="ink" shape="bar">
        Cut by a cap
      </Key>
      {lettered ? (
        KINDS.map((kind) => (
          <Key key={kind} {...ROBOTS[kind]}>
            {kind}
          </Key>
        ))
      ) : (
        <Key colour="trail" shape="wedge">
          Folded: click to open
        </Key>
      )}
    </>
  );
}

export function Picture({ session }: { session: Session }) {
  const viewport = useMemo(() => new Viewport(), []);
  const { timeline } = session;
  viewport.watch();
  const nodes = useQuery<TreeNode[]>(session, 'tree', windowOf(viewport)) ?? [];
  const frame = timeline.frame.value as GeodeFrame | undefined;
  if (!frame) return null;
  const minutes = frame.state.minutes.length;

  const pick = ([x, y]: Point) => {
    const { camera } = viewport;
    let nearest: TreeNode | undefined;
    let least = PICK_PIXELS;
    for (const node of nodes) {
      const place = placeOf(camera, minutes, node);
      const distance = Math.hypot(place[0] - x, place[1] - y);
      if (node.number <= frame.step && distance < least) [nearest, least] = [node, distance];
    }
    session.setView({ node: nearest?.path });
    if (nearest?.folded) {
      viewport.centreOn(
        [nearest.number + nearest.size / 2, 0],
        (camera.width * 0.6) / nearest.size,
      );
    }
  };
  return (
    <Stage
      viewport={viewport}
      timeline={timeline}
      world={{ width: Math.max(timeline.length.value, LEAST_WIDTH), gutter: GUTTER }}
      description={`The search tree of blueprint ${frame.state.id}`}
      paint={(scene) => paintTree(scene, { frame, nodes, selected: session.view.value.node })}
      subject={(phase) => [frame.step - 1 + phase, 0]}
      onPick={pick}
      tools={<span class="stage-title">Search tree of blueprint {frame.state.id}</span>}
      legend={<Legend lettered={viewport.camera.scale >= LETTERS_FROM} />}
    />
  );
}
