// A node stands at its place in depth-first order, and at its minute. So the tree needs no layout,
// grows without moving, and any window of it can be fetched alone.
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
} from '../../shell/canvas/scene';
import { MOVES } from '../factory';
import type { GeodeFrame, TreeNode } from './frame';

export const GUTTER = 34;
const TOP = 30;
const BOTTOM = 16;
/** Pixels between nodes from which they get their move's letter, and from which their figures. */
export const LETTERS_FROM = 13;
export const FIGURES_FROM = 56;
const PICK_PIXELS = 24;

export interface TreePicture {
  readonly frame: GeodeFrame;
  readonly nodes: readonly TreeNode[];
  readonly selected: string | undefined;
  /** Where a rule cut the last optimal line. */
  readonly lost: string | undefined;
  /** A beam grows downwards, and the others to the right. */
  readonly isBeam: boolean;
}

const rowHeight = (camera: Camera, minutes: number) => (camera.height - TOP - BOTTOM) / minutes;

function placeOf(camera: Camera, minutes: number, node: Pick<TreeNode, 'place' | 'minute'>): Point {
  return [camera.left + node.place * camera.scale, TOP + node.minute * rowHeight(camera, minutes)];
}

export function nodeNear(camera: Camera, { frame, nodes }: TreePicture, [x, y]: Point) {
  let nearest: TreeNode | undefined;
  let least = PICK_PIXELS;
  for (const node of nodes) {
    const place = placeOf(camera, frame.state.log.length, node);
    const distance = Math.hypot(place[0] - x, place[1] - y);
    if (node.number <= frame.step && distance < least) [nearest, least] = [node, distance];
  }
  return nearest;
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
    const [, y] = placeOf(scene, minutes, { place: 0, minute });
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
  const pulledIn = (x: number) => Math.min(Math.max(x, -20), scene.width + 20);
  const [left, right] = [pulledIn(from[0]), pulledIn(to[0])];
  const radius = Math.min(8, right - left, to[1] - from[1]);
  path.moveTo(left, from[1]);
  if (scene.scale >= 1) path.arcTo(right, from[1], right, to[1], radius);
  else path.lineTo(right, from[1]);
  path.lineTo(right, to[1]);
}

function trace(scene: Scene, { frame, nodes, selected, lost, isBeam }: TreePicture) {
  const { state, step } = frame;
  const minutes = state.log.length;
  const bounds = new Set(state.cuts.filter(({ is_bound }) => is_bound).map(({ rule }) => rule));
  const mark = Math.min(Math.max(scene.scale * 0.42, 1.8), 4.5);
  const paths = {
    edges: new Path2D(),
    cutEdges: new Path2D(),
    active: new Path2D(),
    best: new Path2D(),
    lost: new Path2D(),
    chosen: new Path2D(),
    wedges: new Path2D(),
    dots: new Path2D(),
    crosses: new Path2D(),
    bars: new Path2D(),
    stars: new Path2D(),
  };
  const close: [TreeNode, Point][] = [];
  const ancestors: Point[] = [];
  for (const node of nodes) {
    if (node.number > step) continue;
    const at = placeOf(scene, minutes, node);
    const [x, y] = at;
    const parent = ancestors[node.path.length - 1];
    ancestors[node.path.length] = at;
    if (parent) {
      addEdge(node.cut ? paths.cutEdges : paths.edges, scene, parent, at);
      if (state.best_path.startsWith(node.path)) addEdge(paths.best, scene, parent, at);
      if (lost?.startsWith(node.path)) addEdge(paths.lost, scene, parent, at);
      if (selected !== lost && selected?.startsWith(node.path))
        addEdge(paths.chosen, scene, parent, at);
      if (!state.complete && state.path.startsWith(node.path))
        addEdge(paths.active, scene, parent, at);
    }
    if (node.folded) {
      const grown = isBeam ? node.size : Math.min(node.size, step - node.number + 1);
      const rows = Math.min(Math.log2(node.size), minutes - node.minute) / 2;
      addLine(paths.wedges, at, [x + Math.min(Math.max(grown * scene.scale, 1.5), 1e5), y]);
      paths.wedges.lineTo(x, y + rows * rowHeight(scene, minutes));
    }
    if (x < -FIGURES_FROM || x > scene.width + 20) continue;
    if (node.path === selected) addCircle(paths.chosen, at, 11);
    if (node.path === lost) addCircle(paths.lost, at, 15);
    if (scene.scale >= LETTERS_FROM) close.push([node, at]);
    if (node.cut && bounds.has(node.cut)) addCross(paths.crosses, at, mark);
    else if (node.cut) addLine(paths.bars, [x - mark - 1, y], [x + mark + 1, y]);
    else if (scene.scale >= 2) addCircle(paths.dots, at, mark * 0.8);
    if (node.improves) {
      const left = scene.scale >= LETTERS_FROM ? x - 15 : x;
      paths.stars.addPath(new Path2D(`M${left} ${y - 6}l5 6l-5 6l-5 -6z`));
    }
  }
  return { paths, close };
}

/** Below the node, where only its own children are, and they are further right. */
function paintFigures(scene: Scene, node: TreeNode, [x, y]: Point): void {
  const { pen, colours } = scene;
  if (!node.stock || !node.robots) return;
  const lines = [
    node.stock.join('·'),
    node.robots.join('·'),
    `≤${node.bound} ${node.demand?.toUpperCase() ?? ''}`,
    ...(node.cut ? [node.cut] : []),
  ];
  const fits = y + 18 + lines.length * 11 < scene.height;
  const top = fits ? y + 17 : y - 4 - lines.length * 11;
  pen.font = font(10, 500);
  pen.textAlign = 'center';
  pen.strokeStyle = colours.paper;
  pen.lineWidth = 4;
  lines.forEach((line, index) => {
    pen.fillStyle = [colours.ink, colours.muted, colours.trail, colours.bad][index] as string;
    pen.strokeText(line, x, top + index * 11, scene.scale - 2);
    pen.fillText(line, x, top + index * 11, scene.scale - 2);
  });
}

export function paintTree(scene: Scene, picture: TreePicture): void {
  const { pen, colours, scale } = scene;
  const { state, step } = picture.frame;
  const minutes = state.log.length;
  paintAxis(scene, minutes);
  pen.save();
  pen.beginPath();
  pen.rect(GUTTER, 0, scene.width, scene.height);
  pen.clip();

  const { paths, close } = trace(scene, picture);
  const width = scale >= 2 ? 1.4 : 1;
  pen.globalAlpha = 0.4;
  fill(scene, paths.wedges, colours.trail);
  stroke(scene, paths.cutEdges, colours.bad, 1);
  pen.globalAlpha = 0.75;
  stroke(scene, paths.edges, colours.trail, width);
  pen.globalAlpha = 1;
  stroke(scene, paths.crosses, colours.bad, width);
  stroke(scene, paths.bars, colours.ink, scale >= 2 ? 1.9 : 1);
  stroke(scene, paths.best, colours.good, 4.5);
  stroke(scene, paths.active, colours.lamp, 2.6);
  pen.setLineDash([1, 6]);
  stroke(scene, paths.lost, colours.bad, 4);
  pen.setLineDash([4, 4]);
  stroke(scene, paths.chosen, colours.violet, 2);
  pen.setLineDash([]);
  fill(scene, paths.dots, colours.trail);
  const radius = Math.min(8, Math.max(5.5, rowHeight(scene, minutes) * 0.45));
  for (const [node, at] of close) {
    const look = node.move && !node.cut && MOVES[node.move];
    if (look) badge(scene, look.letter, at, radius, colours[look.colour]);
    if (scale >= FIGURES_FROM) paintFigures(scene, node, at);
  }
  stroke(scene, paths.stars, colours.paper, 2);
  fill(scene, paths.stars, colours.good);

  if (!state.complete && !picture.isBeam) {
    const [x] = placeOf(scene, minutes, { place: step, minute: 0 });
    const now = new Path2D();
    addLine(now, [x, TOP - 12], [x, scene.height - 4]);
    pen.globalAlpha = 0.2;
    stroke(scene, now, colours.lamp, Math.min(Math.max(3, scale), 20));
  }
  pen.restore();
}
