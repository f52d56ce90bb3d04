// The pictures on show with their sentences, as an image or a short video.
import type { Playhead } from '../state/playhead';
import { palette } from './palette';
import { font } from './scene';
import { type Snapshot, snapshots } from './snapshot';

const CAPTION = { height: 56, size: 16, margin: 16 };
/** Pixels between two pictures. */
const GAP = 24;
const VIDEO = { longestSeconds: 15, restMilliseconds: 700, bitsPerSecond: 4e6 };
const VIDEO_TYPES = [
  { mimeType: 'video/mp4;codecs=avc1', extension: '.mp4' },
  { mimeType: 'video/webm', extension: '.webm' },
];

export const videoType = () =>
  VIDEO_TYPES.find(({ mimeType }) => globalThis.MediaRecorder?.isTypeSupported(mimeType));

function blankSheet(pictures: readonly Snapshot[]): CanvasRenderingContext2D {
  // Video encoders want even sides.
  const even = (side: number) => 2 * Math.ceil(side / 2);
  const sheet = document.createElement('canvas');
  sheet.width = even(pictures.reduce((sum, { width }) => sum + GAP + width, -GAP));
  sheet.height = even(
    Math.max(...pictures.map(({ height }) => height)) + CAPTION.height * devicePixelRatio,
  );
  return sheet.getContext('2d') as CanvasRenderingContext2D;
}

/** In one line if it fits, or else in two of about the same length. */
function linesOf(pen: CanvasRenderingContext2D, sentence: string, room: number): string[] {
  const middle = sentence.indexOf(' ', sentence.length / 2 - 3);
  if (middle < 0 || pen.measureText(sentence).width <= room) return [sentence];
  return [sentence.slice(0, middle), sentence.slice(middle + 1)];
}

function compose(pen: CanvasRenderingContext2D, pictures: readonly Snapshot[], playhead: Playhead) {
  const { width, height } = pen.canvas;
  const scale = devicePixelRatio;
  pen.fillStyle = palette.peek().paper;
  pen.fillRect(0, 0, width, height);
  Object.assign(pen, { font: font(CAPTION.size * scale, 500), fillStyle: palette.peek().ink });
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle' });
  let left = 0;
  pictures.forEach((picture, index) => {
    pen.drawImage(picture.image, left, 0);
    const sentence = playhead.tracks.peek()[index]?.frame.peek()?.state.sentence ?? '';
    const room = picture.width - 2 * CAPTION.margin * scale;
    linesOf(pen, sentence, room).forEach((line, row, { length }) => {
      const above = CAPTION.height / 2 - (row - (length - 1) / 2) * CAPTION.size * 1.3;
      pen.fillText(line, left + picture.width / 2, height - above * scale, room);
    });
    left += picture.width + GAP;
  });
}

export async function captureImage(playhead: Playhead): Promise<Blob> {
  const pictures = await snapshots();
  const pen = blankSheet(pictures);
  compose(pen, pictures, playhead);
  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((image) =>
      image ? resolve(image) : reject(new Error('the browser could not make the image')),
    ),
  );
}

const nextFrame = () => new Promise<number>(requestAnimationFrame);

/** Plays from the step on show to the end, faster than the chosen speed if that would take long.
 * Undefined if it is abandoned. */
export async function captureVideo(playhead: Playhead, signal: AbortSignal) {
  const [shown, last] = [playhead.step.peek(), playhead.length.peek()];
  const first = shown < last ? shown : 0;
  const duration = 1000 * Math.min((last - first) / playhead.speed.peek(), VIDEO.longestSeconds);
  const pen = blankSheet(await snapshots());
  const recorder = new MediaRecorder(pen.canvas.captureStream(30), {
    mimeType: videoType()?.mimeType ?? '',
    videoBitsPerSecond: VIDEO.bitsPerSecond,
  });
  const recorded = new Promise<Blob>((resolve, reject) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
    recorder.onerror = () => reject(new Error('the browser could not record the video'));
  });
  const film = async (milliseconds: number, stepAt: (share: number) => number) => {
    const began = await nextFrame();
    for (let share = 0; share < 1 && !signal.aborted; ) {
      share = Math.min(((await nextFrame()) - began) / milliseconds, 1);
      playhead.jump(stepAt(share));
      compose(pen, await snapshots(), playhead);
    }
  };
  await film(VIDEO.restMilliseconds / 2, () => first);
  recorder.start();
  await film(duration, (share) => first + Math.round(share * (last - first)));
  await film(VIDEO.restMilliseconds, () => last);
  recorder.stop();
  playhead.jump(shown);
  const video = await recorded;
  return signal.aborted ? undefined : video;
}
