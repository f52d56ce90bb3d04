// An icicle: each node is a box below its parent, as wide as its subtree.
import { type Camera, font, type Point, type Scene, stroke } from '../../shell/canvas/scene';
import { formatCompact } from '../../shell/format';
import { MOVES } from '../factory';
import type { TreeNode } from './frame';
import type { TreePicture } from './paintTree';

const TOP = 6;
const LEAST_ROWS = 12;
const LETTER_PIXELS = 14;
const SIZE_PIXELS = 52;

function rowHeight({ height }: Camera, nodes: readonly TreeNode[]): number {
  const depth = nodes.reduce((deepest, { path }) => Math.max(deepest, path.length + 1), LEAST_ROWS);
  return (height - 2 * TOP) / depth;
}

export function boxAt(camera: Camera, nodes: readonly TreeNode[], [x, y]: Point) {
  const depth = Math.floor((y - TOP) / rowHeight(camera, nodes));
  const at = (x - camera.left) / camera.scale;
  return nodes.find(
    ({ path, place, size }) => path.length === depth && place <= at && at < place + size,
  );
}

export function paintSizes(scene: Scene, { frame, nodes, selected, lost, isBeam }: TreePicture) {
  const { pen, colours } = scene;
  const row = rowHeight(scene, nodes);
  const outlines = { best: new Path2D(), lost: new Path2D(), chosen: new Path2D() };
  pen.font = font(Math.min(12, row * 0.7));
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (const node of nodes) {
    if (node.number > frame.step) continue;
    const size = isBeam ? node.size : Math.min(node.size, frame.step - node.number + 1);
    const left = Math.max(scene.left + node.place * scene.scale, -4);
    const right = Math.min(scene.left + (node.place + size) * scene.scale, scene.width + 4);
    if (right < left) continue;
    const width = Math.max(right - left - 1, 0.6);
    const box = [left, TOP + node.path.length * row, width, row - 1] as const;
    const { letter, colour } = node.move
      ? MOVES[node.move]
      : ({ letter: '', colour: 'ink' } as const);
    pen.globalAlpha = node.cut ? 0.16 : 0.34;
    pen.fillStyle = colours[node.cut ? 'bad' : colour];
    pen.fillRect(...box);
    pen.globalAlpha = 1;
    if (width >= LETTER_PIXELS) {
      const count = width >= SIZE_PIXELS && !node.cut ? ` ${formatCompact(size)}` : '';
      pen.fillStyle = colours[node.cut ? 'bad' : 'ink'];
      pen.fillText(node.cut ? '×' : letter + count, left + width / 2, box[1] + row / 2);
    }
    if (frame.state.best_path.startsWith(node.path)) outlines.best.rect(...box);
    if (node.path === lost) outlines.lost.rect(...box);
    if (node.path === selected) outlines.chosen.rect(...box);
  }
  stroke(scene, outlines.best, colours.good, 2.5);
  stroke(scene, outlines.lost, colours.bad, 3.5);
  pen.setLineDash([4, 4]);
  stroke(scene, outlines.chosen, colours.violet, 2.5);
  pen.setLineDash([]);
}
