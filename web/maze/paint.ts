import { Grid } from '../shell/canvas/grid';
import { pixelOf } from '../shell/canvas/palette';
import {
  addCircle,
  addLine,
  badge,
  between,
  fill,
  type Point,
  rover,
  type Scene,
  stroke,
} from '../shell/canvas/scene';
import type { Frame } from '../shell/state/reel';
import {
  CHART,
  EAST,
  GOAL,
  type MazeEvent,
  type MazeFrame,
  NORTH,
  NOTE,
  SOLID,
  STEPS,
  WATER,
} from './frame';

/** Pixels to a cell below which walls become pixels, and below which they vanish. */
const LINES_FROM = 9;
const WALLS_FROM = 2;
const MOST_GOALS_MARKED = 200;
export const TRAIL_STEPS = 12;

interface Picture {
  readonly scene: Scene;
  readonly grid: Grid;
  readonly frame: MazeFrame;
  readonly walls: Uint8Array;
  readonly chart: Uint16Array;
}

const sideBits = (word: number, side: number) => (word >> (side * CHART.sideBits)) & 15;
const routeColour = ({ scene, frame }: Picture) =>
  frame.state.outcome === 'loops' ? scene.colours.bad : scene.colours.good;

/** The two ends of a cell's side. */
export function sideEnds(grid: Grid, [x, y]: Point, side: number): [Point, Point] {
  const [dx, dy] = STEPS[side] as Point;
  const [midX, midY] = [x + 0.5 + dx / 2, y + 0.5 + dy / 2];
  return [grid.corner(midX - dy / 2, midY - dx / 2), grid.corner(midX + dy / 2, midY + dx / 2)];
}

function paintFloor(picture: Picture): void {
  const { scene, grid, walls, chart, frame } = picture;
  const { colours, scale } = scene;
  const { walks, tiled } = frame.state;
  const [unseen, seen] = walks ? [colours.fog, colours.floor] : [colours.floor, colours.seen];
  const far = scale < LINES_FROM;
  const floors = [unseen, far ? colours.seen : seen, colours.waiting].map((hex) => pixelOf(hex));
  const route = pixelOf(routeColour(picture));
  const wall = pixelOf(colours.ink, unseen, 0.25);
  const unknownWall = walks ? pixelOf(unseen, colours.muted, 0.35) : wall;
  const onRoute = far ? CHART.route | (CHART.route << CHART.sideBits) : 0;
  const block = walks ? pixelOf(unseen, colours.ink, 0.45) : wall;
  const water = pixelOf(colours.trail, unseen, 0.45);
  // From middling far a cell is four pixels: itself, its east side, its north side and a post.
  const pixel = (index: number, part: number) => {
    const word = chart[index] ?? 0;
    const terrain = tiled ? (walls[index] ?? 0) & (SOLID | WATER) : 0;
    if (terrain) return terrain === SOLID ? block : water;
    if (part === 3) return word & CHART.visited ? wall : unknownWall;
    if (part === 0) return word & onRoute ? route : (floors[(word >> 8) & 3] ?? 0);
    const side = part === 1 ? EAST : NORTH;
    const bits = sideBits(word, side);
    if (!(((walls[index] ?? 0) >> side) & 1)) return bits & CHART.known ? wall : unknownWall;
    return bits & CHART.route ? route : (floors[(word >> 8) & 3] ?? 0);
  };
  grid.raster(scene, pixel, far && !tiled && scale >= WALLS_FROM ? 2 : 1);
}

function addMarks(path: Path2D, middle: Point, side: number, count: number, scale: number): void {
  const [dx, dy] = STEPS[side] as Point;
  for (let mark = 0; mark < count; mark++) {
    const along = (mark - (count - 1) / 2) * scale * 0.17;
    const [x, y] = [middle[0] + dx * along, middle[1] - dy * along];
    const reach = scale * 0.17;
    addLine(path, [x - dy * reach, y - dx * reach], [x + dy * reach, y + dx * reach]);
  }
}

function addArrow(path: Path2D, [x, y]: Point, side: number, scale: number): void {
  const [dx, dy] = (STEPS[side] as Point).map((step) => step * scale) as [number, number];
  const at = (along: number, across: number): Point => [
    x + dx * along + dy * across,
    y - dy * along + dx * across,
  ];
  addLine(path, at(0.3, 0), at(-0.1, 0));
  addLine(path, at(0.3, 0), at(0.15, 0.13));
  addLine(path, at(0.3, 0), at(0.15, -0.13));
}

/** Whether a planner's best way to this cell ends with a move to that side. */
function enteredBy({ chart, frame: { state } }: Picture, [x, y]: Point, side: number): boolean {
  const word = chart[y * state.width + x] ?? 0;
  const isStart = x === state.start[0] && y === state.start[1];
  const reached = Boolean(word & (CHART.visited | CHART.waiting));
  return reached && !isStart && ((word >> CHART.parentShift) & 3) === side;
}

function paintLines(picture: Picture): void {
  const { scene, grid, walls, chart, frame } = picture;
  const { colours, scale, pen } = scene;
  const { walks, leaves_marks, tiled, outcome } = frame.state;
  const { arrows } = frame.layers;
  const lines = {
    known: new Path2D(),
    unknown: new Path2D(),
    crossed: new Path2D(),
    route: new Path2D(),
    marks: new Path2D(),
    waiting: new Path2D(),
  };
  grid.eachInView((x, y, index) => {
    const word = chart[index] ?? 0;
    if (word & CHART.waiting) addCircle(lines.waiting, grid.centre([x, y]), scale * 0.17);
    const note = arrows?.[index] ?? 0;
    if (note & NOTE.arrow) addArrow(lines.marks, grid.centre([x, y]), note & NOTE.side, scale);
    for (const side of [NORTH, EAST]) {
      const bits = sideBits(word, side);
      const beyond: Point = side === NORTH ? [x, y + 1] : [x + 1, y];
      if (!(((walls[index] ?? 0) >> side) & 1)) {
        const isKnown = (!walks && !tiled) || bits & CHART.known;
        if (tiled && !isKnown) continue;
        addLine(isKnown ? lines.known : lines.unknown, ...sideEnds(grid, [x, y], side));
      } else if (
        walks
          ? bits & CHART.crossings
          : enteredBy(picture, beyond, side) || enteredBy(picture, [x, y], side + 2)
      ) {
        const [from, to] = [grid.centre([x, y]), grid.centre(beyond)];
        addLine(bits & CHART.route ? lines.route : lines.crossed, from, to);
        if (leaves_marks)
          addMarks(lines.marks, between(from, to, 0.5), side, bits & CHART.crossings, scale);
      }
    }
  });
  pen.globalAlpha = 0.45;
  stroke(scene, lines.unknown, colours.muted, Math.max(1, scale / 30));
  stroke(scene, lines.crossed, colours.trail, Math.max(1, scale / (walks ? 10 : 18)));
  pen.globalAlpha = 1;
  if (outcome === 'loops') pen.setLineDash([scale / 4, scale / 4]);
  pen.lineDashOffset = scale / 8;
  stroke(scene, lines.route, routeColour(picture), Math.max(2, scale / 7));
  pen.setLineDash([]);
  stroke(scene, lines.marks, colours.violet, Math.max(1.2, scale / 16));
  fill(scene, lines.waiting, colours.waiting);
  stroke(scene, lines.waiting, colours.ink, Math.max(1, scale / 24));
  stroke(scene, lines.known, colours.ink, wallWidth(scale));
}

export const wallWidth = (scale: number): number => Math.min(Math.max(1.5, scale / 10), 6);

export function paintBorder(scene: Scene, grid: Grid): void {
  const { width, height } = grid.size;
  const border = new Path2D();
  border.rect(...grid.corner(0, height), width * scene.scale, height * scene.scale);
  stroke(scene, border, scene.colours.ink, wallWidth(scene.scale));
}

const goalsFound = new WeakMap<Uint8Array, number[]>();

function goalsOf(walls: Uint8Array): number[] {
  let goals = goalsFound.get(walls);
  if (!goals) {
    goals = [];
    for (let index = 0; index < walls.length && goals.length < MOST_GOALS_MARKED; index++) {
      if ((walls[index] ?? 0) & GOAL) goals.push(index);
    }
    goalsFound.set(walls, goals);
  }
  return goals;
}

type DroneFrame = Frame<{ at: Point; heading: number; outcome?: string | null }, MazeEvent>;

/** Where the drone is, part of the way through its last move. */
export function dronePlace({ state, events, step }: DroneFrame, phase: number): Point {
  const move = events.findLast((event) => event.kind === 'move' && event.step === step);
  const [dx, dy] = move ? (STEPS[move.side] as Point) : [0, 0];
  return [state.at[0] - dx * (1 - phase), state.at[1] - dy * (1 - phase)];
}

/** The drone, its last moves and the walls that it has just felt. */
export function paintDrone(scene: Scene, grid: Grid, frame: DroneFrame): void {
  const { colours, scale, pen } = scene;
  const place = grid.centre(dronePlace(frame, scene.phase));
  for (const { kind, step, side, x, y } of frame.events) {
    const line = new Path2D();
    if (kind === 'bump' && step === frame.step && scale >= LINES_FROM) {
      addLine(line, ...sideEnds(grid, [x, y], side));
      stroke(scene, line, colours.lamp, wallWidth(scale) * 0.6);
    } else if (kind === 'move' && frame.state.outcome !== 'loops') {
      const [dx, dy] = STEPS[side] as Point;
      addLine(
        line,
        grid.centre([x - dx, y - dy]),
        step === frame.step ? place : grid.centre([x, y]),
      );
      pen.globalAlpha = 1 - (frame.step - step) / TRAIL_STEPS;
      stroke(scene, line, colours.trail, Math.max(1.5, scale / 8));
      pen.globalAlpha = 1;
    }
  }
  rover(scene, place, Math.max(6, scale * 0.27), 1 - frame.state.heading, colours.lamp);
}

export function paintMaze(scene: Scene, frame: MazeFrame): void {
  const { state, layers } = frame;
  const { colours, scale } = scene;
  const grid = new Grid(scene, state);
  const walls = layers.walls as Uint8Array;
  const picture = {
    scene,
    grid,
    frame,
    walls,
    chart: new Uint16Array((layers.chart as Uint8Array).buffer as ArrayBuffer),
  };
  paintFloor(picture);
  if (scale >= LINES_FROM) paintLines(picture);
  paintBorder(scene, grid);

  const radius = Math.max(7, scale * 0.3);
  badge(scene, 'S', grid.centre(state.start), radius, colours.trail);
  for (const index of goalsOf(walls)) {
    const cell: Point = [index % state.width, Math.floor(index / state.width)];
    badge(scene, 'G', grid.centre(cell), radius, colours.good);
  }
  if (state.walks) {
    paintDrone(scene, grid, frame);
  } else if (frame.step > 0 && !state.outcome) {
    const spot = addCircle(new Path2D(), grid.centre(state.at), Math.max(4, scale * 0.24));
    stroke(scene, spot, colours.ink, 3);
    fill(scene, spot, colours.lamp);
  }
}
