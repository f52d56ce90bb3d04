import { useSignal } from '@preact/signals';
import { Dices, Download, FolderOpen, Plus, X } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import type { FileInfo } from '../../../wasm/types';
import { download, readFile } from '../state/files';
import { notifyOf } from '../state/notices';
import type { Session } from '../state/session';
import { Editor } from './Editor';
import { Generator } from './Generator';
import { IconButton } from './IconButton';
import { ManyFiles } from './ManyFiles';

interface Props {
  readonly session: Session;
  readonly info: FileInfo;
  readonly generator: string | undefined;
}

function Input({ session, info, generator }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const generating = useSignal(false);
  const file = session.input(info.name);
  const blame = session.blame.value;
  const label = file?.label ?? info.name + info.extension;
  const noun = info.label.toLowerCase();

  if (!file && info.optional) {
    const add = () => session.setInput(info.name, [{ label, bytes: new Uint8Array() }]);
    return (
      <button type="button" class="button quiet" title={info.help} onClick={add}>
        <Plus size={16} aria-hidden="true" /> Add {noun}
      </button>
    );
  }
  const pick = (input: HTMLInputElement) => {
    const [picked] = input.files ?? [];
    if (picked) readFile(picked).then((read) => session.openFile(info.name, read), notifyOf);
    input.value = '';
  };
  return (
    <section class="input">
      <header>
        <h2>{info.label}</h2>
        <span class="file-name" title={label}>
          {label}
        </span>
        {generator && (
          <IconButton
            label={`Generate a ${noun}`}
            icon={Dices}
            pressed={generating.value}
            onClick={() => (generating.value = !generating.value)}
          />
        )}
        <IconButton
          label={`Open a file as the ${noun}`}
          icon={FolderOpen}
          onClick={() => picker.current?.click()}
        />
        {file && (
          <IconButton
            label={`Download the ${noun}`}
            icon={Download}
            onClick={() => download(label, file.bytes)}
          />
        )}
        {info.optional && (
          <IconButton
            label={`Remove the ${noun}`}
            icon={X}
            onClick={() => session.setInput(info.name, [])}
          />
        )}
        <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
      </header>
      {generator && generating.value && (
        <Generator session={session} command={generator} input={info.name} />
      )}
      <Editor
        info={info}
        bytes={file?.bytes}
        fault={blame?.input === info.name ? blame : undefined}
        onChange={(bytes) =>
          session.setInput(info.name, [{ label, bytes }], { mergeKey: info.name })
        }
      />
    </section>
  );
}

export function Inputs({ session, idle }: { session: Session; idle: readonly string[] }) {
  const { generator, ownInputs } = session.mode.value;
  return (
    <>
      {session.info.value.inputs
        .filter(({ name }) => !ownInputs?.includes(name))
        .filter(({ name }) => !idle.includes(name) || session.input(name))
        .map((info, index) =>
          info.many ? (
            <ManyFiles key={info.name} session={session} info={info} />
          ) : (
            <Input
              key={info.name}
              session={session}
              info={info}
              generator={index === 0 ? generator : undefined}
            />
          ),
        )}
    </>
  );
}
