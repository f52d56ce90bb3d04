import type { LucideIcon } from 'lucide-preact';

interface Props {
  readonly label: string;
  readonly icon: LucideIcon;
  /** The key that does the same, for the tooltip. */
  readonly keys?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly class?: string;
  readonly onClick: (() => void) | undefined;
}

export function IconButton({ label, icon: Icon, keys, pressed, class: kind = '', ...rest }: Props) {
  return (
    <button
      type="button"
      class={`icon-button ${kind}`}
      aria-label={label}
      aria-pressed={pressed}
      title={keys ? `${label} (${keys})` : label}
      {...rest}
    >
      <Icon size={18} aria-hidden="true" />
    </button>
  );
}
