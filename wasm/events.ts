import type { CommandInfo } from './types.js';

export const EVENT_WORDS = 4;

/** An event has the fields that its command declares, besides these two. */
export interface TraceEvent {
  readonly step: number;
  readonly kind: string;
}

export function decodeEvents<Event extends TraceEvent>(
  words: Int32Array,
  command: CommandInfo,
): Event[] {
  const events: Event[] = [];
  for (let at = 0; at < words.length; at += EVENT_WORDS) {
    const [step, packed, second, third] = [
      words[at] ?? 0,
      words[at + 1] ?? 0,
      words[at + 2],
      words[at + 3],
    ];
    const info = command.events[packed & 0xff];
    const event: Record<string, unknown> = { step: step >>> 0, kind: info?.name };
    [packed >>> 8, second, third].forEach((value, index) => {
      const field = info?.fields[index];
      if (field) event[field] = value;
    });
    events.push(event as unknown as Event);
  }
  return events;
}
