/** Streams the XML parts of a workbook, within limits that keep any file from filling the memory. */
import { setImmediate } from 'node:timers/promises';
import { SaxesParser } from 'saxes';
import { fromFdPromise, type Entry } from 'yauzl';
import { Problem } from '../../http/problem';
import type { ScratchFile } from './scratch-file';
import { MAX_ROW_LENGTH, MAX_UNPACKED_MB, MB, refusal } from './sheet';

const MAX_PARTS = 10_000;
const MAX_DIRECTORY_BYTES = 4 * MB;
const MAX_DEPTH = 20;
const MAX_ATTRIBUTES = 200;

export const damaged = () =>
  refusal('The workbook is damaged, or is not an .xlsx file. Open it, and save it again as .xlsx or CSV.');
export const tooLarge = () =>
  refusal(`The workbook unpacks to more than ${MAX_UNPACKED_MB} MB. Split it, or save it as CSV.`);
export const tooLong = () => refusal('The workbook has a cell or a row that is over 1 MB long.');

const asRefusal = (error: unknown) => (error instanceof Problem ? error : damaged());

export interface XmlElement {
  /** Without its namespace's prefix. */
  name: string;
  attributes: Record<string, string | undefined>;
  parent?: XmlElement;
  text: string;
}

async function listParts(file: ScratchFile) {
  const zip = await fromFdPromise(file.fd, { autoClose: false });
  const parts = new Map<string, Entry>();
  let [unpacked, directory] = [0, 0];
  for await (const entry of zip.eachEntry()) {
    parts.set(entry.fileName.toLowerCase(), entry);
    // The library stops at a part that is larger than it declares.
    unpacked += entry.uncompressedSize;
    directory += entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength;
    if (unpacked > MAX_UNPACKED_MB * MB) throw tooLarge();
    if (zip.entryCount > MAX_PARTS || directory > MAX_DIRECTORY_BYTES) throw damaged();
  }
  return { zip, parts };
}

export async function openParts(file: ScratchFile) {
  const { zip, parts } = await listParts(file).catch((error: unknown) => Promise.reject(asRefusal(error)));

  /** Yields, for each chunk of a part, the elements that ended in it. So a child comes before its parent. */
  return async function* elementsOf(path: string, maxBytes = Infinity): AsyncGenerator<XmlElement[]> {
    const part = parts.get(path.toLowerCase());
    if (!part || part.uncompressedSize > maxBytes) throw damaged();
    const parser = new SaxesParser();
    const open: XmlElement[] = [];
    const ended: XmlElement[] = [];
    // The parser holds a text or a tag until it ends.
    let lastEnd = 0;
    function addText(text: string) {
      const element = open.at(-1);
      if (element?.name !== 't' && element?.name !== 'v') return;
      if ((element.text += text).length > MAX_ROW_LENGTH) throw tooLong();
    }
    parser.on('text', addText);
    parser.on('cdata', addText);
    parser.on('opentag', ({ name, attributes }) => {
      if (open.length >= MAX_DEPTH || Object.keys(attributes).length > MAX_ATTRIBUTES) throw damaged();
      open.push({ name: name.slice(name.indexOf(':') + 1), attributes, parent: open.at(-1), text: '' });
    });
    parser.on('closetag', () => {
      ended.push(...open.splice(-1));
      lastEnd = parser.position;
    });
    try {
      let length = 0;
      const stream = await zip.openReadStreamPromise(part);
      for await (const text of stream.setEncoding('utf8') as AsyncIterable<string>) {
        parser.write(text);
        if ((length += text.length) - lastEnd > MAX_ROW_LENGTH) throw tooLong();
        yield ended.splice(0);
        await setImmediate();
      }
      parser.close();
    } catch (error) {
      throw asRefusal(error);
    }
  };
}

export type ElementsOf = Awaited<ReturnType<typeof openParts>>;
