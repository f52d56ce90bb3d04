import type { ComponentChildren } from 'preact';

interface Props {
  readonly label: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Tables and text that scroll, in place of a picture. */
export function Sheet({ label, class: kind = '', children }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class={`sheet ${kind}`} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
