import { Grid } from '../../shell/canvas/grid';
import { Key } from '../../shell/canvas/Key';
import { pixelOf } from '../../shell/canvas/palette';
import { Stage } from '../../shell/canvas/Stage';
import { addCircle, addLine, badge, type Scene, stroke } from '../../shell/canvas/scene';
import { useViewport } from '../../shell/canvas/viewport';
import type { Session } from '../../shell/state/session';
import { EAST, NORTH } from '../frame';
import { paintBorder, sideEnds, wallWidth } from '../paint';
import type { ScenarioFrame } from './report';

const WAITING = 1;
/** Pixels to a cell from which rings and thin walls are drawn. */
const LINES_FROM = 5;

function paintLines(scene: Scene, grid: Grid, { layers }: ScenarioFrame): void {
  const [rings, walls] = [new Path2D(), new Path2D()];
  grid.eachInView((x, y, index) => {
    if (layers.tiles?.[index] === WAITING) addCircle(rings, grid.centre([x, y]), scene.scale * 0.2);
    for (const side of layers.walls?.length ? [NORTH, EAST] : []) {
      if (!(((layers.walls?.[index] ?? 0) >> side) & 1))
        addLine(walls, ...sideEnds(grid, [x, y], side));
    }
  });
  stroke(scene, rings, scene.colours.ink, Math.max(1, scene.scale / 24));
  stroke(scene, walls, scene.colours.ink, wallWidth(scene.scale));
}

function paint(scene: Scene, frame: ScenarioFrame): void {
  const { colours, scale } = scene;
  const { state, layers } = frame;
  const grid = new Grid(scene, state);
  const pixels = Uint32Array.of(
    ...[colours.floor, colours.waiting, colours.seen, colours.muted].map((hex) => pixelOf(hex)),
    pixelOf(colours.trail, colours.floor, 0.35),
  );
  grid.rasterBytes(scene, layers.tiles as Uint8Array, pixels);
  if (scale >= LINES_FROM) paintLines(scene, grid, frame);
  paintBorder(scene, grid);
  const path = new Path2D();
  for (const corner of state.path) path.lineTo(...grid.centre(corner));
  const width = Math.max(1.5, scale / 10);
  stroke(scene, path, state.found ? colours.good : colours.trail, state.found ? 2 * width : width);
  badge(scene, 'S', grid.centre(state.start), Math.max(7, scale * 0.4), colours.trail);
  badge(scene, 'G', grid.centre(state.goal), Math.max(7, scale * 0.4), colours.good);
}

const LEGEND = (
  <>
    <Key colour="muted">Blocked</Key>
    <Key colour="ink" shape="ring">
      In the queue
    </Key>
    <Key colour="seen">Expanded</Key>
    <Key colour="trail" shape="thin">
      Best way to the last cell
    </Key>
    <Key colour="good" shape="line">
      Shortest path
    </Key>
  </>
);

export function Picture({ session }: { session: Session }) {
  const viewport = useViewport();
  const frame = session.timeline.frame.value as ScenarioFrame | undefined;
  if (!frame?.layers.tiles) return null;
  const { state } = frame;
  const [x, y] = state.path[0] ?? state.start;
  return (
    <Stage
      viewport={viewport}
      timeline={session.timeline}
      world={state}
      description={`A map of ${state.width} by ${state.height} tiles`}
      paint={(scene) => paint(scene, frame)}
      subject={() => [x + 0.5, state.height - y - 0.5]}
      tools={<span class="stage-title">A* in eight directions</span>}
      legend={LEGEND}
    />
  );
}
