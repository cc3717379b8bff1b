import type { IncomingMessage } from 'node:http';
import { Busboy } from '@fastify/busboy';
import { Problem } from '../../http/problem';
import { receiveBody } from '../../http/request-body';
import type { ScratchFile } from './scratch-file';
import { MAX_FILE_MB, MB, refusal } from './sheet';

const MAX_OPTION_BYTES = 131_072;
const TOO_LARGE = `The file is larger than ${MAX_FILE_MB} MB. Split it, and import each part.`;
const NO_FILE = 'Send an XLSX or CSV file as the multipart field "file".';

/** Writes the multipart field `file` to `file`. Resolves with its name, and the other fields that are filled. */
export async function readUpload(request: IncomingMessage, file: ScratchFile) {
  // The caller may have left while an earlier import ran.
  if (request.destroyed) throw refusal(NO_FILE);
  const parts = new Map<string, Buffer>();
  let fileName = '';
  let hasFailed = false;
  await new Promise((resolve, reject) => {
    const parser = new Busboy({
      headers: { 'content-type': request.headers['content-type'] ?? '' },
      isPartAFile: () => true,
      limits: { parts: 20 },
    });
    function take(name: string, chunk: Buffer) {
      if (name === 'file') return file.append(chunk);
      const text = Buffer.concat([parts.get(name) ?? Buffer.alloc(0), chunk]);
      if (text.length > MAX_OPTION_BYTES) throw refusal(`"${name}" is too long. ${NO_FILE}`);
      parts.set(name, text);
    }
    function fail(error: unknown) {
      hasFailed = true;
      reject(error);
    }
    parser.on('file', (name, content, givenName = '') => {
      if (parts.has(name)) fail(refusal(`Send "${name}" once. Import one file at a time.`));
      parts.set(name, Buffer.alloc(0));
      if (name === 'file') fileName = givenName.replace(/\p{Cc}/gu, '').slice(0, 200);
      content.on('error', fail).on('data', (chunk: Buffer) => {
        try {
          // The body may go on arriving after a refusal has closed the file.
          if (!hasFailed) take(name, chunk);
        } catch (error) {
          fail(error);
        }
      });
    });
    parser.on('error', fail).on('finish', resolve);
    receiveBody(request, { bytes: MAX_FILE_MB * MB + MAX_OPTION_BYTES, refusal: TOO_LARGE }, (chunk) =>
      parser.write(chunk),
    )
      .then(() => parser.end())
      .catch(fail);
  }).catch((error: unknown) => {
    if (!(error instanceof Problem)) throw refusal(NO_FILE);
    throw error.status === 413 ? refusal(TOO_LARGE) : error;
  });

  if (!parts.has('file')) throw refusal(NO_FILE);
  const fields = [...parts].map(([name, bytes]) => [name, bytes.toString().trim()] as const);
  return { fileName, fields: Object.fromEntries(fields.filter(([, text]) => text)) };
}
