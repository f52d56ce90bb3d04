import { useRef } from 'preact/hooks';

/** The value or, while a job is working out the next, the last one. That keeps controls in place. */
export function useLatest<Value>(value: Value | undefined): Value | undefined {
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return latest.current;
}
