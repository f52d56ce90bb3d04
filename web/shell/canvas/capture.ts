// The picture on show with its sentence, as an image or a short video.
import type { Timeline } from '../state/timeline';
import { palette } from './palette';
import { font } from './scene';

const CAPTION = { height: 44, size: 16, margin: 16 };
const VIDEO = { longestSeconds: 15, restMilliseconds: 700, bitsPerSecond: 4e6 };
const VIDEO_TYPES = [
  { mimeType: 'video/mp4;codecs=avc1', extension: '.mp4' },
  { mimeType: 'video/webm', extension: '.webm' },
];

const pictures = () => [...document.querySelectorAll<HTMLCanvasElement>('.stage-canvas canvas')];

/** Whether the view is drawn on a canvas, which is all that can be captured. */
export const hasPicture = () => pictures().length > 0;

export const videoType = () =>
  VIDEO_TYPES.find(({ mimeType }) => globalThis.MediaRecorder?.isTypeSupported(mimeType));

function blankSheet(): CanvasRenderingContext2D {
  // Video encoders want even sides.
  const even = (side: number) => 2 * Math.ceil(side / 2);
  const sheet = document.createElement('canvas');
  sheet.width = even(pictures().reduce((sum, { width }) => sum + width, 0));
  sheet.height = even(
    Math.max(...pictures().map(({ height }) => height)) + CAPTION.height * devicePixelRatio,
  );
  return sheet.getContext('2d') as CanvasRenderingContext2D;
}

function compose(pen: CanvasRenderingContext2D, timeline: Timeline): void {
  const { width, height } = pen.canvas;
  const scale = devicePixelRatio;
  pen.fillStyle = palette.peek().paper;
  pen.fillRect(0, 0, width, height);
  let left = 0;
  for (const picture of pictures()) {
    pen.drawImage(picture, left, 0);
    left += picture.width;
  }
  Object.assign(pen, { font: font(CAPTION.size * scale, 500), fillStyle: palette.peek().ink });
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle' });
  pen.fillText(
    timeline.frame.peek()?.state.sentence ?? '',
    width / 2,
    height - (CAPTION.height * scale) / 2,
    width - 2 * CAPTION.margin * scale,
  );
}

export function captureImage(timeline: Timeline): Promise<Blob> {
  const pen = blankSheet();
  compose(pen, timeline);
  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((image) =>
      image ? resolve(image) : reject(new Error('the browser could not make the image')),
    ),
  );
}

const nextFrame = () => new Promise<number>(requestAnimationFrame);

/** Plays from the step on show to the end, faster than the chosen speed if that would take long.
 * Undefined if it is abandoned. */
export async function captureVideo(timeline: Timeline, signal: AbortSignal) {
  const [shown, last] = [timeline.step.peek(), timeline.length.peek()];
  const first = shown < last ? shown : 0;
  const duration = 1000 * Math.min((last - first) / timeline.speed.peek(), VIDEO.longestSeconds);
  const pen = blankSheet();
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
      timeline.jump(stepAt(share));
      compose(pen, timeline);
    }
  };
  await film(VIDEO.restMilliseconds / 2, () => first);
  recorder.start();
  await film(duration, (share) => first + Math.round(share * (last - first)));
  await film(VIDEO.restMilliseconds, () => last);
  recorder.stop();
  timeline.jump(shown);
  const video = await recorded;
  return signal.aborted ? undefined : video;
}
