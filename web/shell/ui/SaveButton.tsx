import { Download } from 'lucide-preact';
import { notifyOf } from '../state/notices';

interface Props {
  /** The file's name. */
  readonly label: string;
  readonly onSave: (label: string) => unknown;
}

export function SaveButton({ label, onSave }: Props) {
  const save = async () => onSave(label);
  return (
    <button type="button" class="button" onClick={() => save().catch(notifyOf)}>
      <Download size={16} aria-hidden="true" /> <span class="file-name">{label}</span>
    </button>
  );
}
