// Drawing a grid whose (0,0) is the bottom left cell, in time that depends on the screen's size.
import type { Camera, Point, Scene } from './scene';

export interface Size {
  readonly width: number;
  readonly height: number;
}

let scratch: { canvas: HTMLCanvasElement; image: ImageData } | undefined;

function scratchOf(width: number, height: number) {
  if (scratch?.image.width !== width || scratch.image.height !== height) {
    const canvas = scratch?.canvas ?? document.createElement('canvas');
    Object.assign(canvas, { width, height });
    scratch = { canvas, image: new ImageData(width, height) };
  }
  return scratch;
}

function lookUp(
  line: Uint32Array,
  cells: Uint8Array,
  first: number,
  stride: number,
  pixels: Uint32Array,
): void {
  for (let at = 0; at < line.length; at++) line[at] = pixels[cells[first + at * stride] ?? 0] ?? 0;
}

const clamp = (value: number, most: number) => Math.min(Math.max(value, 0), most);

export class Grid {
  readonly camera: Camera;
  readonly size: Size;
  /** The cells in view: from `x0`, `y0` up to but without `x1`, `y1`. */
  readonly x0: number;
  readonly x1: number;
  readonly y0: number;
  readonly y1: number;

  constructor(camera: Camera, size: Size) {
    this.camera = camera;
    this.size = size;
    const [left, top] = this.fromScreen([0, 0]);
    const [right, bottom] = this.fromScreen([camera.width, camera.height]);
    this.x0 = clamp(Math.floor(left) - 1, size.width);
    this.x1 = clamp(Math.ceil(right) + 1, size.width);
    this.y0 = clamp(Math.floor(bottom) - 1, size.height);
    this.y1 = clamp(Math.ceil(top) + 1, size.height);
  }

  corner(x: number, y: number): Point {
    const { left, top, scale } = this.camera;
    return [left + x * scale, top + (this.size.height - y) * scale];
  }

  centre([x, y]: Point): Point {
    return this.corner(x + 0.5, y + 0.5);
  }

  fromScreen([x, y]: Point): Point {
    const { left, top, scale } = this.camera;
    return [(x - left) / scale, this.size.height - (y - top) / scale];
  }

  cellAt(point: Point): Point {
    const [x, y] = this.fromScreen(point);
    return [Math.floor(x), Math.floor(y)];
  }

  has([x, y]: Point): boolean {
    return x >= 0 && y >= 0 && x < this.size.width && y < this.size.height;
  }

  addCell(path: Path2D, [x, y]: Point): Path2D {
    path.rect(...this.corner(x, y + 1), this.camera.scale, this.camera.scale);
    return path;
  }

  /** Only for a view close enough that the cells in it are few. */
  eachInView(visit: (x: number, y: number, index: number) => void): void {
    for (let y = this.y0; y < this.y1; y++) {
      for (let x = this.x0; x < this.x1; x++) visit(x, y, y * this.size.width + x);
    }
  }

  /** Fills each cell with `detail` x `detail` pixels; `part` counts them from its bottom left. From
   * far away it samples the cells. */
  raster(scene: Scene, pixel: (index: number, part: number) => number, detail = 1): void {
    this.#rasterLines(scene, detail, (line, first, stride, parts) => {
      for (let at = 0, index = first; at < line.length; index += stride) {
        for (let part = 0; part < detail; part++) line[at++] = pixel(index, parts + part);
      }
    });
  }

  /** The same for a byte a cell, and several times quicker. */
  rasterBytes(scene: Scene, cells: Uint8Array, pixels: Uint32Array): void {
    this.#rasterLines(scene, 1, (line, first, stride) =>
      lookUp(line, cells, first, stride, pixels),
    );
  }

  #rasterLines(
    scene: Scene,
    detail: number,
    fillLine: (line: Uint32Array, first: number, stride: number, parts: number) => void,
  ): void {
    const stride = Math.max(1, Math.floor(1 / this.camera.scale));
    const columns = Math.ceil((this.x1 - this.x0) / stride);
    const rows = Math.ceil((this.y1 - this.y0) / stride);
    if (columns <= 0 || rows <= 0) return;
    const { canvas, image } = scratchOf(columns * detail, rows * detail);
    const words = new Uint32Array(image.data.buffer);
    const { width, height } = image;
    for (let line = 0; line < height; line++) {
      const first = (this.y0 + Math.floor(line / detail) * stride) * this.size.width + this.x0;
      const at = (height - 1 - line) * width;
      fillLine(words.subarray(at, at + width), first, stride, (line % detail) * detail);
    }
    canvas.getContext('2d')?.putImageData(image, 0, 0);
    const span = stride * this.camera.scale;
    scene.pen.imageSmoothingEnabled = (span / detail) * devicePixelRatio < 1.5;
    const [x, y] = this.corner(this.x0, this.y0 + rows * stride);
    scene.pen.drawImage(canvas, x, y, columns * span, rows * span);
  }
}

/** The cells from one to the other, without the first, each sharing a side with the one before. */
export function walk(from: Point, to: Point): Point[] {
  const cells: Point[] = [];
  for (let [x, y] = from; x !== to[0] || y !== to[1]; cells.push([x, y])) {
    if (Math.abs(to[0] - x) >= Math.abs(to[1] - y)) x += Math.sign(to[0] - x);
    else y += Math.sign(to[1] - y);
  }
  return cells;
}
