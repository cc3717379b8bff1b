import { columnName } from '../excel/cells';

export const MAX_NAME_LENGTH = 40;

/** Turns "Job Title" into `Job_Title`. A heading with no Latin letter is named after its place, as `Column_H`. */
export function answerName(heading: string, index: number) {
  const name = heading
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replaceAll('ß', 'ss')
    .replace(/[^A-Za-z\d]+/g, '_')
    .replace(/^_|_$/g, '');
  return (/^[A-Za-z]/.test(name) ? name : `Column_${name || columnName(index)}`).slice(0, MAX_NAME_LENGTH);
}
