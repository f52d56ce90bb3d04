// The fragment of a link, as docs/links.md describes it. core/cli/link_*.c is the other
// implementation.
import {
  type Bytes,
  type CommandInfo,
  MAX_INPUT_BYTES,
  type NamedFile,
  SpelunkError,
} from '../../../wasm/types';

const VERSION = '1';

export type Texts = Readonly<Record<string, string>>;

/** What to run. */
export interface Setup {
  readonly command: string;
  readonly options: Texts;
  readonly inputs: readonly NamedFile[];
}

export interface Span {
  readonly from: number;
  /** Infinity for the end. */
  readonly to: number;
}

/** What to run, and what is on show. */
export interface Place extends Setup {
  readonly outputs?: readonly NamedFile[];
  readonly step?: number;
  readonly view?: Texts;
  readonly revision?: number;
  /** It is shown without the rest of the page, and only between these steps. */
  readonly embed?: Span;
}

export interface Packer {
  pack(bytes: Bytes): string | Promise<string>;
  unpack(text: string, room: number): Bytes | Promise<Bytes>;
}

type Pair = readonly [key: string, value: string];

function checksum(route: string, pairs: readonly Pair[]): string {
  const text = route + pairs.map(([key, value]) => `&${key}=${value}`).join('');
  const bytes = new TextEncoder().encode(text);
  let sum = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) sum = Math.imul(sum ^ (bytes[at] ?? 0), 0x01000193);
  return (sum >>> 0).toString(16).padStart(8, '0');
}

// Brackets and quotes too, since chat programs take them for the end of a link.
function escaped(value: string): string {
  return value.replace(/[^\w.,-]+/gu, (run) =>
    [...new TextEncoder().encode(run)]
      .map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`)
      .join(''),
  );
}

export async function writeLink(place: Place, info: CommandInfo, packer: Packer): Promise<string> {
  const pairs: Pair[] = [['rev', String(info.revision)]];
  for (const option of info.options) {
    pairs.push([option.name, place.options[option.name] ?? option.default]);
  }
  if (place.step !== undefined) pairs.push(['step', String(place.step)]);
  if (place.embed) {
    const { from, to } = place.embed;
    pairs.push(['embed', `${from}-${Number.isFinite(to) ? to : 'end'}`]);
  }
  for (const [key, value] of Object.entries(place.view ?? {})) pairs.push([`view.${key}`, value]);
  for (const { name, label, bytes } of place.inputs) {
    const suffix = name === info.inputs[0]?.name ? '' : `.${name}`;
    pairs.push([`file${suffix}`, label], [`in${suffix}`, await packer.pack(bytes)]);
  }
  for (const { name, label, bytes } of place.outputs ?? []) {
    pairs.push([`file.${name}`, label], [`out.${name}`, await packer.pack(bytes)]);
  }
  const route = `/${info.name.replaceAll(' ', '/')}`;
  const sum = checksum(route, [['v', VERSION], ...pairs]);
  const rest = pairs.map(([key, value]) => `&${key}=${escaped(value)}`).join('');
  return `#${route}?v=${VERSION}&sum=${sum}${rest}`;
}

const refusal = (message: string) => SpelunkError.of('input', `the link ${message}`);

function splitOnce(text: string, separator: string): Pair {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)];
}

function checkedPairs(route: string, query: string): Pair[] {
  let pairs: Pair[];
  try {
    const parts = query.split('&').filter(Boolean);
    pairs = parts.map((part) => {
      const [key, value] = splitOnce(part, '=');
      return [decodeURIComponent(key), decodeURIComponent(value)];
    });
  } catch {
    throw refusal('is cut or damaged: it has a broken % escape');
  }
  const find = (wanted: string) => pairs.find(([key]) => key === wanted)?.[1];
  const version = find('v') || VERSION;
  if (version !== VERSION) {
    throw refusal(`has format ${version}, and this Spelunk reads format ${VERSION}`);
  }
  const summed = pairs.filter(([key]) => key !== 'sum');
  if (find('sum') !== undefined && find('sum') !== checksum(route, summed)) {
    throw refusal('is cut or changed: it does not match its checksum');
  }
  return summed.filter(([key]) => key !== 'v');
}

function wholeNumber(key: string, value: string): number {
  if (!/^\d{1,15}$/.test(value)) throw refusal(`has ${key}=${value}, which is not a whole number`);
  return Number(value);
}

function spanOf(value: string): Span {
  const [, from, to] = /^(\d{1,15})-(\d{1,15}|end)$/.exec(value || '0-end') ?? [];
  const span = { from: Number(from), to: to === 'end' ? Infinity : Number(to) };
  if (span.from <= span.to) return span;
  throw refusal(`has embed=${value}, which is not a range of steps such as 10-80 or 0-end`);
}

export async function readLink(
  fragment: string,
  commands: readonly CommandInfo[],
  packer: Packer,
): Promise<Place> {
  const [route, query] = splitOnce(fragment.slice(1), '?');
  const pairs = checkedPairs(route, query);
  const command = route.slice(1).replaceAll('/', ' ');
  const info = commands.find(({ name }) => name === command);
  if (!info) throw refusal(`is for '${command}', which is not a command`);

  const options: Record<string, string> = {};
  const view: Record<string, string> = {};
  const numbers: { step?: number; revision?: number; embed?: Span } = {};
  const files = { in: [] as NamedFile[], out: [] as NamedFile[] };
  let label: string | undefined;
  let room = MAX_INPUT_BYTES;
  for (const [key, value] of pairs) {
    const [family, member] = splitOnce(key, '.');
    if (family === 'in' || family === 'out') {
      const declared = family === 'in' ? info.inputs : info.outputs;
      const file = member ? declared.find(({ name }) => name === member) : declared[0];
      if (!file) throw refusal(`has a file '${key}', which ${command} does not take`);
      const bytes = await packer.unpack(value, room);
      files[family].push({ name: file.name, label: label || file.name + file.extension, bytes });
      room -= bytes.length;
      label = undefined;
    } else if (family === 'file') label = value;
    else if (family === 'view') view[member] = value;
    else if (key === 'step') numbers.step = wholeNumber(key, value);
    else if (key === 'embed') numbers.embed = spanOf(value);
    else if (key === 'rev') numbers.revision = wholeNumber(key, value);
    else if (info.options.some(({ name }) => name === key)) options[key] = value;
    else throw refusal(`has an option '${key}', which ${command} does not take`);
  }
  return { command, options, inputs: files.in, outputs: files.out, view, ...numbers };
}
