import { type Camera, fill, label, type Point, type Scene } from '../../shell/canvas/scene';
import { upTo } from '../format';
import { type DuelFrame, type Pair, type Square, squareAt } from './map';

/** The loss that gets the strongest colour, and the least that gets a mark. */
export const LOSSES = { strongest: 0.05, marked: 0.001 };

/** Room for the axes, in squares. */
export const gutterOf = (target: number): number => Math.max(0.5, target / 13);

export interface MapView {
  readonly frame: DuelFrame;
  readonly seat: number;
  readonly showsChance: boolean;
  readonly selected: Pair;
}

function cornerOf({ left, top, scale }: Camera, target: number, [first, second]: Pair): Point {
  return [left + (gutterOf(target) + first) * scale, top + (target - 1 - second) * scale];
}

export function pairAt(
  { left, top, scale }: Camera,
  target: number,
  [x, y]: Point,
): Pair | undefined {
  const pair = [
    Math.floor((x - left) / scale - gutterOf(target)),
    target - 1 - Math.floor((y - top) / scale),
  ] as const;
  return pair.every((score) => score >= 0 && score < target) ? pair : undefined;
}

function paintChance(scene: Scene, { wins }: Square, [x, y]: Point): void {
  const { pen, scale, colours } = scene;
  pen.globalAlpha = 0.03 + 0.55 * wins;
  pen.fillStyle = colours.trail;
  pen.fillRect(x + 0.5, y + 0.5, scale - 1, scale - 1);
  pen.globalAlpha = 1;
  if (scale < 17) return;
  label(
    scene,
    (100 * wins).toFixed(0),
    [x + scale / 2, y + scale / 2],
    Math.min(scale * 0.42, 15),
    colours.ink,
  );
}

function paintDeparture(
  scene: Scene,
  { loss, bolder }: Square,
  [x, y]: Point,
  marks: Path2D,
): void {
  const { pen, scale, colours } = scene;
  const strength = Math.sqrt(Math.min(loss / LOSSES.strongest, 1));
  pen.globalAlpha = 0.04 + 0.8 * strength;
  pen.fillStyle = bolder ? colours.bad : colours.trail;
  pen.fillRect(x + 0.5, y + 0.5, scale - 1, scale - 1);
  pen.globalAlpha = 1;
  if (loss < LOSSES.marked) return;
  const size = scale * (0.08 + 0.22 * strength) * (bolder ? 1 : -1);
  const [across, down] = [x + scale / 2, y + scale / 2];
  marks.moveTo(across, down - size);
  marks.lineTo(across + size, down + 0.8 * size);
  marks.lineTo(across - size, down + 0.8 * size);
}

function paintAxes(scene: Scene, target: number): void {
  const { pen, scale, colours } = scene;
  const gutter = gutterOf(target) * scale;
  const size = Math.max(9, Math.min(gutter * 0.3, 13));
  const [left, top] = cornerOf(scene, target, [0, target - 1]);
  const side = target * scale;
  for (const score of upTo(target).filter((it) => it % (scale < 20 ? 5 : 1) === 0)) {
    label(
      scene,
      String(score),
      [left + (score + 0.5) * scale, top + side + size],
      size,
      colours.muted,
    );
    label(
      scene,
      String(score),
      [left - size, top + side - (score + 0.5) * scale],
      size,
      colours.muted,
    );
  }
  label(
    scene,
    "First player's score",
    [left + side / 2, top + side + 2.6 * size],
    size + 1,
    colours.muted,
  );
  pen.save();
  pen.translate(left - 2.8 * size, top + side / 2);
  pen.rotate(-Math.PI / 2);
  label(scene, "Second player's score", [0, 0], size + 1, colours.muted);
  pen.restore();
}

export function paintMap(scene: Scene, { frame, seat, showsChance, selected }: MapView): void {
  const { pen, scale, colours } = scene;
  const { target, last } = frame.state;
  const marks = new Path2D();
  for (const first of upTo(target)) {
    for (const second of upTo(target)) {
      const square = squareAt(frame, [first, second], seat);
      const corner = cornerOf(scene, target, [first, second]);
      if (square) (showsChance ? paintChance : paintDeparture)(scene, square, corner, marks);
    }
  }
  fill(scene, marks, colours.ink);
  const outline = (pair: Pair, squares: number, colour: string, width: number) => {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.strokeRect(...cornerOf(scene, target, pair), squares * scale, squares * scale);
  };
  outline([0, target - 1], target, colours.line, 1);
  if (last) outline(last, 1, colours.lamp, 4);
  outline(selected, 1, colours.ink, 2);
  paintAxes(scene, target);
}
