import { FilePlus, FolderOpen, X } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import type { FileInfo } from '../../../wasm/types';
import { counted } from '../format';
import { hasExtension, mergedFiles, readFiles } from '../state/files';
import { notify, notifyOf } from '../state/notices';
import type { Session } from '../state/session';
import { IconButton } from './IconButton';

/** An input of many files. */
export function ManyFiles({ session, info }: { session: Session; info: FileInfo }) {
  const filePicker = useRef<HTMLInputElement>(null);
  const folderPicker = useRef<HTMLInputElement>(null);
  const files = session.setup.value.inputs.filter(({ name }) => name === info.name);
  const noun = info.label.toLowerCase();

  /** A folder takes the place of the old files, and single files join them. */
  const pick = async (picker: HTMLInputElement) => {
    const isFolder = picker === folderPicker.current;
    const suits = (label: string) => hasExtension({ label }, info.extension);
    const picked = [...(picker.files ?? [])].filter(({ name }) => !isFolder || suits(name));
    picker.value = '';
    const added = (await readFiles(picked)).filter(({ label }) => suits(label));
    if (added.length > 0) session.setInput(info.name, mergedFiles(isFolder ? [] : files, added));
    else notify(`There is no ${info.extension} file there.`);
  };
  const onChange = (event: Event) => pick(event.currentTarget as HTMLInputElement).catch(notifyOf);
  return (
    <section class="input">
      <header>
        <h2>{info.label}</h2>
        <span class="file-name" title={info.help}>
          {counted(files.length, 'file')}
        </span>
        <IconButton
          label={`Add ${noun}`}
          icon={FilePlus}
          onClick={() => filePicker.current?.click()}
        />
        <IconButton
          label={`Open a folder of ${noun}`}
          icon={FolderOpen}
          onClick={() => folderPicker.current?.click()}
        />
        <IconButton
          label={`Remove the ${noun}`}
          icon={X}
          disabled={files.length === 0}
          onClick={() => session.setInput(info.name, [])}
        />
        <input
          ref={filePicker}
          type="file"
          hidden
          multiple
          accept={`${info.extension},.zip`}
          onChange={onChange}
        />
        <input
          ref={folderPicker}
          type="file"
          hidden
          {...{ webkitdirectory: true }}
          onChange={onChange}
        />
      </header>
    </section>
  );
}
