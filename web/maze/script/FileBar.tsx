import { useSignal } from '@preact/signals';
import { Download, FilePlus, FolderOpen, Play, Trash2 } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import type { NamedFile } from '../../../wasm/types';
import { download, type LooseFile, readFiles } from '../../shell/state/files';
import { notify, notifyOf } from '../../shell/state/notices';
import type { Session } from '../../shell/state/session';
import { IconButton } from '../../shell/ui/IconButton';
import { filesOf, nameOf, setFiles } from './files';

interface Props {
  readonly session: Session;
  readonly open: NamedFile;
  readonly onOpen: (name: string) => void;
}

function NewFile({ onDone }: { onDone: (name?: string) => void }) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    onDone(`${field.current?.value.replace(/\.py$/, '')}.py`);
  };
  return (
    <form class="new-file" onSubmit={submit}>
      <input
        ref={field}
        aria-label="Name of the new file"
        placeholder="Its name, as import has it"
        title="Letters, digits and underscores"
        pattern="[\p{L}_][\p{L}\p{N}_]*(\.py)?"
        required
        onKeyDown={({ key }) => key === 'Escape' && onDone()}
      />
      <button type="submit" class="button">
        Add
      </button>
    </form>
  );
}

/** A tab for each file, and what can be done with them. */
export function FileBar({ session, open, onOpen }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const naming = useSignal(false);
  const files = filesOf(session);
  const others = files.filter((file) => file !== open);
  const isModule = open !== files[0];

  /** A file takes the place of one with its name. */
  const add = (added: readonly LooseFile[]) => {
    const byName = new Map(
      [...filesOf(session), ...added].map((file) => [nameOf(file.label), file]),
    );
    setFiles(session, [...byName.values()]);
    if (added[0]) onOpen(nameOf(added[0].label));
  };
  const create = (label?: string) => {
    naming.value = false;
    if (files.some((file) => nameOf(file.label) === label)) notify(`There is already a ${label}.`);
    else if (label) add([{ label, bytes: new Uint8Array() }]);
  };
  const pick = (input: HTMLInputElement) => {
    readFiles([...(input.files ?? [])]).then(add, notifyOf);
    input.value = '';
  };

  return (
    <>
      <div class="file-bar">
        <fieldset class="file-tabs" aria-label="Files">
          {files.map((file, index) => (
            <button
              type="button"
              key={file.label}
              aria-pressed={file === open}
              title={index === 0 ? 'The file that runs' : 'A file to import'}
              onClick={() => onOpen(nameOf(file.label))}
            >
              {index === 0 && <Play size={11} aria-hidden="true" />}
              {nameOf(file.label)}
            </button>
          ))}
        </fieldset>
        <div class="button-row">
          {isModule && (
            <IconButton
              label="Run this file instead"
              icon={Play}
              onClick={() => setFiles(session, [open, ...others])}
            />
          )}
          {isModule && (
            <IconButton
              label="Remove this file"
              icon={Trash2}
              onClick={() => setFiles(session, others)}
            />
          )}
          <IconButton
            label="New file"
            icon={FilePlus}
            pressed={naming.value}
            onClick={() => (naming.value = !naming.value)}
          />
          <IconButton label="Add files" icon={FolderOpen} onClick={() => picker.current?.click()} />
          <IconButton
            label="Download this file"
            icon={Download}
            onClick={() => download(nameOf(open.label), open.bytes)}
          />
        </div>
        <input
          ref={picker}
          type="file"
          hidden
          multiple
          accept=".py,.txt"
          onChange={(event) => pick(event.currentTarget)}
        />
      </div>
      {naming.value && <NewFile onDone={create} />}
    </>
  );
}
