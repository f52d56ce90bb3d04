// A node's place is the step that made it and the minute of its robot. So the tree needs no layout,
// grows to the right without moving, and any window of it can be fetched alone.
import {
  addCircle,
  addCross,
  addLine,
  badge,
  type Camera,
  fill,
  font,
  type Point,
  type Scene,
  stroke,
} from '../shell/canvas/scene';
import type { GeodeFrame, Kind, TreeNode } from './frame';

export const GUTTER = 34;
const TOP = 30;
const BOTTOM = 16;
/** Pixels between nodes from which they get their robot's letter. */
export const LETTERS_FROM = 13;

export const ROBOTS = {
  ore: { letter: 'O', colour: 'muted' },
  clay: { letter: 'C', colour: 'trail' },
  obsidian: { letter: 'B', colour: 'violet' },
  geode: { letter: 'G', colour: 'good' },
} as const satisfies Record<Kind, object>;

const rowHeight = (camera: Camera, minutes: number) => (camera.height - TOP - BOTTOM) / minutes;

export function placeOf(
  camera: Camera,
  minutes: number,
  node: Pick<TreeNode, 'number' | 'minute'>,
): Point {
  return [camera.left + node.number * camera.scale, TOP + node.minute * rowHeight(camera, minutes)];
}

function paintAxis(scene: Scene, minutes: number): void {
  const { pen, colours } = scene;
  const every = rowHeight(scene, minutes) >= 12 ? 2 : 4;
  const rules = new Path2D();
  pen.font = font(11, 500);
  pen.fillStyle = colours.muted;
  pen.textAlign = 'right';
  pen.textBaseline = 'middle';
  for (let minute = 0; minute <= minutes; minute += every) {
    const [, y] = placeOf(scene, minutes, { number: 0, minute });
    addLine(rules, [GUTTER + 4, y], [scene.width - 8, y]);
    pen.fillText(String(minute), GUTTER - 4, y);
  }
  pen.textAlign = 'left';
  pen.fillText('Minute', 10, 10);
  pen.globalAlpha = 0.5;
  stroke(scene, rules, colours.line, 1);
  pen.globalAlpha = 1;
}

/** Across from the parent, round a corner and down. Ends far off the canvas are pulled in, since a
 * canvas loses precision there. */
function addEdge(path: Path2D, scene: Scene, from: Point, to: Point): void {
  const [left, right] = [from[0], to[0]].map((x) =>
    Math.min(Math.max(x, -20), scene.width + 20),
  ) as [number, number];
  path.moveTo(left, from[1]);
  path.arcTo(right, from[1], right, to[1], Math.min(8, right - left, to[1] - from[1]));
  path.lineTo(right, to[1]);
}

export interface TreePicture {
  readonly frame: GeodeFrame;
  readonly nodes: readonly TreeNode[];
  readonly selected: string | undefined;
}

function trace(scene: Scene, { frame, nodes, selected }: TreePicture) {
  const minutes = frame.state.minutes.length;
  const mark = Math.min(Math.max(scene.scale * 0.42, 1.8), 4.5);
  const paths = {
    edges: new Path2D(),
    cutEdges: new Path2D(),
    active: new Path2D(),
    best: new Path2D(),
    chosen: new Path2D(),
    wedges: new Path2D(),
    dots: new Path2D(),
    crosses: new Path2D(),
    bars: new Path2D(),
    stars: new Path2D(),
  };
  const lettered: [Kind, Point][] = [];
  const ancestors: Point[] = [];
  for (const node of nodes) {
    if (node.number > frame.step) break;
    const [x, y] = placeOf(scene, minutes, node);
    const parent = ancestors[node.path.length - 1];
    ancestors[node.path.length] = [x, y];
    const isBest = frame.state.best_path.startsWith(node.path);
    if (parent) {
      addEdge(node.cut ? paths.cutEdges : paths.edges, scene, parent, [x, y]);
      if (isBest) addEdge(paths.best, scene, parent, [x, y]);
      if (selected?.startsWith(node.path)) addEdge(paths.chosen, scene, parent, [x, y]);
      const isActive = !frame.state.proved && frame.step < node.number + node.size;
      if (isActive) addEdge(paths.active, scene, parent, [x, y]);
    }
    if (node.folded) {
      const grown = Math.min(node.size, frame.step - node.number + 1) * scene.scale;
      const depth =
        Math.min(Math.log2(node.size), minutes - node.minute) * rowHeight(scene, minutes);
      paths.wedges.addPath(
        new Path2D(`M${x} ${y}h${Math.min(Math.max(grown, 1.5), 1e5)}L${x} ${y + depth / 2}z`),
      );
    }
    if (x < -20 || x > scene.width + 20) continue;
    if (node.path === selected) addCircle(paths.chosen, [x, y], 11);
    if (node.cut === 'bound') addCross(paths.crosses, [x, y], mark);
    else if (node.cut) addLine(paths.bars, [x - mark - 1, y], [x + mark + 1, y]);
    else if (node.robot && scene.scale >= LETTERS_FROM) lettered.push([node.robot, [x, y]]);
    else if (scene.scale >= 2) addCircle(paths.dots, [x, y], mark * 0.8);
    if (node.improves) {
      const left = scene.scale >= LETTERS_FROM ? x - 15 : x;
      paths.stars.addPath(new Path2D(`M${left} ${y - 6}l5 6l-5 6l-5 -6z`));
    }
  }
  return { paths, lettered };
}

export function paintTree(scene: Scene, picture: TreePicture): void {
  const { pen, colours, scale } = scene;
  const minutes = picture.frame.state.minutes.length;
  paintAxis(scene, minutes);
  pen.save();
  pen.beginPath();
  pen.rect(GUTTER, 0, scene.width, scene.height);
  pen.clip();

  const { paths, lettered } = trace(scene, picture);
  const width = scale >= 2 ? 1.4 : 1;
  pen.globalAlpha = 0.4;
  fill(scene, paths.wedges, colours.trail);
  stroke(scene, paths.cutEdges, colours.bad, 1);
  pen.globalAlpha = 0.75;
  stroke(scene, paths.edges, colours.trail, width);
  pen.globalAlpha = 1;
  stroke(scene, paths.crosses, colours.bad, width);
  stroke(scene, paths.bars, colours.ink, width + 0.5);
  stroke(scene, paths.best, colours.good, 4.5);
  stroke(scene, paths.active, colours.lamp, 2.6);
  pen.setLineDash([4, 4]);
  stroke(scene, paths.chosen, colours.violet, 2);
  pen.setLineDash([]);
  fill(scene, paths.dots, colours.trail);
  const radius = Math.min(8, Math.max(5.5, rowHeight(scene, minutes) * 0.45));
  for (const [kind, at] of lettered)
    badge(scene, ROBOTS[kind].letter, at, radius, colours[ROBOTS[kind].colour]);
  stroke(scene, paths.stars, colours.paper, 2);
  fill(scene, paths.stars, colours.good);

  if (!picture.frame.state.proved) {
    const [x] = placeOf(scene, minutes, { number: picture.frame.step, minute: 0 });
    const now = new Path2D();
    addLine(now, [x, TOP - 12], [x, scene.height - 4]);
    pen.globalAlpha = 0.2;
    stroke(scene, now, colours.lamp, Math.min(Math.max(3, scale), 20));
  }
  pen.restore();
}
