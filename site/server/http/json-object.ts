import { Problem } from './problem';

export function parseJsonObject(text: string): object {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Problem(400, 'The body is not valid JSON.');
  }
  if (typeof json !== 'object' || !json || Array.isArray(json))
    throw new Problem(400, 'The body must be a JSON object.');
  return json;
}
