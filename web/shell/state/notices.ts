import { signal } from '@preact/signals';
import { type Fault, SpelunkError } from '../../../wasm/types';
import { asSentence } from '../format';

/** Things the user should know that do not stop the work. They stay until dismissed. */
export const notices = signal<readonly string[]>([]);

export function notify(text: string): void {
  if (!notices.peek().includes(text)) notices.value = [...notices.peek().slice(-2), text];
}

export function dismiss(text: string): void {
  notices.value = notices.value.filter((notice) => notice !== text);
}

export function faultOf(error: unknown): Fault {
  if (error instanceof SpelunkError) return error.fault;
  return SpelunkError.of('internal', error instanceof Error ? error.message : String(error)).fault;
}

export function notifyOf(error: unknown): void {
  notify(asSentence(faultOf(error).message));
}
