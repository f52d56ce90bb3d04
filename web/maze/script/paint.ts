import { Grid } from '../../shell/canvas/grid';
import { pixelOf } from '../../shell/canvas/palette';
import {
  addCircle,
  addLine,
  badge,
  fill,
  label,
  type Point,
  rover,
  type Scene,
  stroke,
} from '../../shell/canvas/scene';
import { EAST, GOAL, NORTH, SOLID, STEPS } from '../frame';
import { sideEnds, wallWidth } from '../paint';
import type { Hedges, ScriptFrame } from './reports';

/** Pixels to a cell below which walls become pixels, and from which visits are written in. */
const LINES_FROM = 5;
const COUNTS_FROM = 26;

/** Where the drone is, part of the way through its last move. */
export function dronePlace({ state }: ScriptFrame, phase: number): Point {
  const [dx, dy] = state.moved ? (STEPS[state.heading] as Point) : [0, 0];
  return [state.at[0] - dx * (1 - phase), state.at[1] - dy * (1 - phase)];
}

function paintFloor(scene: Scene, grid: Grid, walls: Uint8Array, visits: Uint8Array): void {
  const { colours, scale } = scene;
  const floors = [0, 0.45, 0.75, 1].map((share) => pixelOf(colours.floor, colours.seen, share));
  const [wall, goal, rock] = [pixelOf(colours.ink), pixelOf(colours.good), pixelOf(colours.rock)];
  const far = scale < LINES_FROM;
  // From afar a cell is four pixels: itself, its east side, its north side and a post.
  const pixel = (index: number, part: number) => {
    const cell = walls[index] ?? 0;
    if (cell & SOLID) return rock;
    if (part === 3 || (part > 0 && !((cell >> (part === 1 ? EAST : NORTH)) & 1))) return wall;
    return far && cell & GOAL ? goal : (floors[Math.min(visits[index] ?? 0, 3)] ?? 0);
  };
  grid.raster(scene, pixel, far && scale >= 2 ? 2 : 1);
}

function paintHedges(scene: Scene, farm: Grid, maze: Hedges, { layers }: ScriptFrame): void {
  const { colours, scale, pen } = scene;
  const [left, top] = farm.corner(maze.corner[0], maze.corner[1] + maze.height);
  const grid = new Grid({ ...scene, left, top }, maze);
  const [walls, visits] = [layers.walls, layers.visits] as [Uint8Array, Uint8Array];
  pen.globalAlpha = maze.standing ? 1 : 0.4;
  paintFloor(scene, grid, walls, visits);
  const lines = new Path2D();
  lines.rect(left, top, maze.width * scale, maze.height * scale);
  const treasures: Point[] = [];
  if (scale >= LINES_FROM) {
    grid.eachInView((x, y, index) => {
      const [cell = 0, count = 0] = [walls[index], visits[index]];
      for (const side of [NORTH, EAST]) {
        const beyond = walls[index + (side === NORTH ? maze.width : 1)] ?? 0;
        if (!((cell >> side) & 1 || cell & beyond & SOLID))
          addLine(lines, ...sideEnds(grid, [x, y], side));
      }
      if (cell & GOAL) treasures.push([x, y]);
      if (count > 1 && scale >= COUNTS_FROM) {
        label(
          scene,
          count < 100 ? String(count) : '99+',
          grid.corner(x + 0.27, y + 0.79),
          Math.min(scale / 4, 13),
          colours.ink,
        );
      }
    });
  }
  stroke(scene, lines, colours.ink, wallWidth(scale));
  for (const cell of treasures)
    badge(scene, 'T', grid.centre(cell), Math.max(7, scale * 0.3), colours.good);
  pen.globalAlpha = 1;
}

function paintTrail(scene: Scene, farm: Grid, frame: ScriptFrame, trail: readonly number[]): void {
  let [x, y] = frame.state.at;
  let from = farm.centre(dronePlace(frame, scene.phase));
  for (const [age, side] of trail.entries()) {
    const [dx, dy] = STEPS[side] as Point;
    [x, y] = [x - dx, y - dy];
    const line = new Path2D();
    addLine(line, from, farm.centre([x, y]));
    from = farm.centre([x, y]);
    scene.pen.globalAlpha = 1 - age / (trail.length + 4);
    stroke(scene, line, scene.colours.trail, Math.max(1.5, scene.scale / 9));
  }
  scene.pen.globalAlpha = 1;
}

export function paintFarm(scene: Scene, frame: ScriptFrame): void {
  const { colours, scale } = scene;
  const { state } = frame;
  const farm = new Grid(scene, state);
  const ground = new Path2D();
  ground.rect(...farm.corner(0, state.height), state.width * scale, state.height * scale);
  fill(scene, ground, colours.floor);
  if (scale >= LINES_FROM) farm.eachInView((x, y) => farm.addCell(ground, [x, y]));
  stroke(scene, ground, colours.line, 1);

  if (state.maze) {
    paintHedges(scene, farm, state.maze, frame);
    paintTrail(scene, farm, frame, state.maze.trail);
  }
  if (state.on_bush)
    fill(scene, addCircle(new Path2D(), farm.centre(state.at), scale * 0.42), colours.good);
  if (state.bumped) {
    const wall = new Path2D();
    addLine(wall, ...sideEnds(farm, state.at, state.heading));
    stroke(scene, wall, colours.lamp, wallWidth(scale) * 0.6);
  }
  const place = farm.centre(dronePlace(frame, scene.phase));
  rover(scene, place, Math.max(6, scale * 0.27), 1 - state.heading, colours.lamp);
}
