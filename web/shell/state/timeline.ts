import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { CommandInfo } from '../../../wasm/types';
import type { Span } from '../links/link';
import type { Playback } from '../puzzle';
import { type Frame, Reel } from './reel';
import { reducedMotion } from './theme';

/** Steps a second. */
export const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 1e5, 1e6] as const;
const COMFORTABLE = { seconds: 40, slowest: 5 };
const LONGEST_TICK_SECONDS = 0.1;

/** Where a new run opens: playing from its start, or paused at a step, which may be Infinity. */
export type Opening = 'play' | number;

/** Play, pause and seek, over whichever run is loaded. */
export class Timeline {
  readonly reel = signal<Reel | undefined>(undefined);
  /** The last frame stays on show until the next run has one, so edits do not flicker. */
  readonly frame = signal<Frame | undefined>(undefined);
  readonly playing = signal(false);
  /** The steps that can be shown. */
  readonly span: Span;
  readonly length = computed(() =>
    Math.min(this.reel.value?.extent.value.length ?? 0, this.span.to),
  );
  readonly step = computed(() => Math.min(this.#wanted.value, this.length.value));
  readonly speed = computed(() => {
    const pace = Math.max(
      COMFORTABLE.slowest,
      (this.length.value - this.span.from) / COMFORTABLE.seconds,
    );
    return this.#chosenSpeed.value ?? SPEEDS.find((speed) => speed >= pace) ?? 1e6;
  });
  readonly #wanted = signal(0);
  readonly #chosenSpeed = signal<number | undefined>(undefined);
  readonly #stopEffects = [
    effect(() => {
      const frame = this.reel.value?.frame.value;
      if (frame) this.frame.value = frame;
    }),
    effect(() => (this.playing.value ? this.#animate() : undefined)),
  ];

  /** The step for a link: the one asked for, even while the run is still being scouted up to it. */
  readonly bookmark = computed(() => {
    const reel = this.reel.value;
    const pending = reel?.scouting.value !== false && Number.isFinite(this.#wanted.value);
    return pending ? this.#wanted.value : this.step.value;
  });

  constructor(span: Span = { from: 0, to: Infinity }) {
    this.span = span;
  }

  load(playback: Playback, info: CommandInfo, opening: Opening): void {
    const plays = opening === 'play' && !reducedMotion.peek();
    const step = this.#within(opening !== 'play' ? opening : plays ? 0 : Infinity);
    batch(() => {
      const old = this.reel.peek();
      old?.close();
      if (old?.info !== info) this.frame.value = undefined;
      this.reel.value = new Reel(playback, info, step);
      this.#wanted.value = step;
      this.playing.value = plays;
    });
  }

  unload(): void {
    this.reel.peek()?.close();
    batch(() => {
      this.reel.value = this.frame.value = undefined;
      this.playing.value = false;
    });
  }

  seek(step: number): void {
    this.#wanted.value = this.#within(step);
    this.reel.peek()?.show(this.#wanted.peek());
  }

  /** Seeks and pauses. */
  jump(step: number): void {
    this.playing.value = false;
    this.seek(step);
  }

  stepBy(steps: number): void {
    this.jump(Math.min(this.step.value + steps, this.length.value));
  }

  toggle(): void {
    if (!this.playing.value) this.seek(this.#atEnd() ? 0 : this.step.value);
    this.playing.value = !this.playing.value;
  }

  setSpeed(speed: number): void {
    this.#chosenSpeed.value = speed;
  }

  shiftSpeed(notches: number): void {
    const index = (SPEEDS as readonly number[]).indexOf(this.speed.value);
    this.setSpeed(SPEEDS[index + notches] ?? this.speed.value);
  }

  dispose(): void {
    for (const stop of this.#stopEffects) stop();
    this.reel.peek()?.close();
  }

  #within(step: number): number {
    return Math.min(Math.max(this.span.from, step), this.span.to);
  }

  #atEnd(): boolean {
    const mayGrow = this.reel.value?.scouting.value && this.length.value < this.span.to;
    return this.step.value >= this.length.value && !mayGrow;
  }

  #animate(): () => void {
    let last = performance.now();
    let owed = 0;
    const tick = (now: number) => {
      request = requestAnimationFrame(tick);
      const seconds = Math.min(Math.max(now - last, 0) / 1000, LONGEST_TICK_SECONDS);
      last = now;
      untracked(() => {
        if (this.#atEnd()) this.playing.value = false;
        if (!this.reel.value?.frame.value) return;
        owed += seconds * this.speed.value;
        this.seek(Math.min(this.step.value + Math.floor(owed), this.length.value));
        owed %= 1;
      });
    };
    let request = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(request);
  }
}
