/** Asks a server, writes down the part of each answer that the docs promise, and compares it with a release's. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import ExcelJS from 'exceljs';
import { strFromU8, unzipSync } from 'fflate';

/** Only released-record.ts writes here. */
export const RELEASES = join(import.meta.dirname, 'released');

/** Each answer under the question that got it. */
export type Answers = Record<string, unknown>;

export function writeAnswers(file: string, answers: Answers) {
  const lines = Object.entries(answers).map((entry) => `${JSON.stringify(entry)}\n`);
  writeFileSync(file, lines.join(''));
}

export function readAnswers(file: string): Answers {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return Object.fromEntries(lines.map((line) => JSON.parse(line)));
}

/** An export's fixed columns in their order, and each row's filled cells by heading. */
const table = ([headings, ...rows]) => ({
  columns: headings.filter((heading) => !heading.startsWith('custom.')),
  rows: rows.map((row) =>
    Object.fromEntries(row.flatMap((cell, at) => (cell ? [[headings[at], cell]] : []))),
  ),
});

/** Wording, pages and scripts change with every release, and are left out. */
async function readBody(response: Response, type = '') {
  const bytes = Buffer.from(await response.arrayBuffer());
  const json = (text: string) => JSON.parse(text, (key, value) => (key === 'advice' ? undefined : value));
  if (type === 'application/problem+json') {
    const { errors, faults } = json(`${bytes}`);
    return errors && { errors: { names: Object.keys(errors).sort() }, faults };
  }
  if (type === 'application/json') return json(`${bytes}`);
  if (type === 'application/octet-stream') return `${bytes}`;
  if (type === 'text/csv') return table(parse(bytes, { bom: true, record_delimiter: '\r\n' }));
  if (type.includes('spreadsheet')) {
    const sheet = (await new ExcelJS.Workbook().xlsx.load(bytes)).getWorksheet('Sheet1');
    return table(sheet.getRows(1, sheet.rowCount).map(({ values }) => values.slice(1)));
  }
  if (type !== 'application/zip') return undefined;
  const files = Object.entries(unzipSync(bytes)).map(([name, file]) => [name, strFromU8(file)]);
  return Object.fromEntries(files.map(([name, text]) => [name, name.endsWith('.json') ? json(text) : text]));
}

const replaceIn = (value: unknown, replacements: [RegExp, string][]) =>
  JSON.parse(replacements.reduce((text, pair) => text.replace(...pair), JSON.stringify(value)));

const withoutSecrets = (value: unknown) =>
  replaceIn(value, [
    [/127\.0\.0\.1:\d+/g, '<loopback>'],
    [/(\/authorize\?)[^"]+/g, '$1<query>'],
    [/(aura_|whsec_|cursor=|"(?:next|token)":")[\w+/=-]{16,}/g, '$1<value>'],
  ]);

/** For comparing two databases that were filled in the same way. Our own ids start with zeros, and stay. */
export const withoutIdsAndTimes = (value: unknown) =>
  replaceIn(value, [
    [/(?!2024)\d{4}-\d\d-\d\dT[\d:.]+Z/g, '<time>'],
    [/\b(?!00000000)[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, '<id>'],
  ]);

/** A conversation with the server at `url`. `answers` gathers what `note` and each caller were given. */
export function conversation(url: string) {
  const answers: Answers = {};

  function note(question: string, answer: unknown) {
    const first = withoutIdsAndTimes(withoutSecrets(question));
    let label = first;
    for (let count = 2; label in answers; count++) label = `${first} (${count})`;
    answers[label] = withoutSecrets(answer);
  }

  /** Someone who sends `credentials` with each request. A plain object is sent as JSON. */
  function as(who: string, credentials = {}) {
    async function quietly(line: string, body?, headers = {}) {
      const [method, path] = line.split(' ');
      const isJson = body?.constructor === Object;
      const response = await fetch(url + path, {
        method,
        redirect: 'manual',
        headers: { ...(isJson && { 'Content-Type': 'application/json' }), ...credentials, ...headers },
        body: isJson ? JSON.stringify(body) : body,
      });
      const header = (name: string) => response.headers.get(name) ?? undefined;
      const type = header('content-type')?.split(';')[0];
      return {
        status: response.status,
        type,
        location: header('location'),
        allowOrigin: header('access-control-allow-origin'),
        cookie: header('set-cookie')?.split(';')[0],
        body: await readBody(response, type),
      };
    }
    async function ask(line: string, body?, headers?) {
      const answer = await quietly(line, body, headers);
      note(`${who}: ${line}`, answer);
      return answer;
    }
    /** Waits for the deliveries, which run in the background. */
    async function until(line: string, isReady: (body) => unknown) {
      for (const deadline = Date.now() + 20_000; !isReady((await quietly(line)).body); await sleep(20))
        if (Date.now() > deadline) throw new Error(`${line} never gave ${isReady}`);
    }
    return Object.assign(ask, { quietly, until });
  }

  return { answers, as, note };
}

export const bearer = (token: string) => ({ Authorization: `Bearer ${token}` });

export function multipart(fields: Record<string, string | File>) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

/**
 * Today's answer without what a later release may add: keys, entries in a list of `names`, and `columns` after the
 * released ones. What is left must equal the released answer.
 */
export function withoutAdditions(today, released, key = '') {
  if (Array.isArray(today) && Array.isArray(released)) {
    if (key === 'names') return released.filter((name) => today.includes(name));
    if (key === 'columns') return today.slice(0, released.length);
    return today.map((item, index) => withoutAdditions(item, released[index]));
  }
  if ([today, released].some((value) => value?.constructor !== Object)) return today;
  return Object.fromEntries(
    Object.keys(released).map((name) => [name, withoutAdditions(today[name], released[name], name)]),
  );
}
