import type { ImportResult } from '../../server/features/import/import-schemas';
import { api, ApiError, parseResponse } from '../api';

/** What the person has said about a file. An empty text leaves the matter to the server. */
export interface Choices {
  columns: Record<string, string | null>;
  dateOrder: string;
  timeZone: string;
  encoding: string;
}

export interface Upload {
  file: File;
  choices: Choices;
  maxMegabytes?: number;
}

/** A browser cannot send a file that was saved again after it was chosen, and reports that as a network error. */
async function checkFile({ file, maxMegabytes = Infinity }: Upload) {
  if (file.size > maxMegabytes * 1_048_576)
    throw new ApiError(`The file is larger than ${maxMegabytes} MB. Split it, and import each part.`);
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => {
      throw new ApiError('The file has changed since you chose it. Choose it again.');
    });
}

export async function sendFile(upload: Upload, dryRun: boolean, signal?: AbortSignal): Promise<ImportResult> {
  await checkFile(upload);
  const { file, choices } = upload;
  const body = new FormData();
  const fields = { ...choices, columns: JSON.stringify(choices.columns), dryRun: String(dryRun), file };
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  return parseResponse(api.import.$post(undefined, { init: { body, signal } }));
}
