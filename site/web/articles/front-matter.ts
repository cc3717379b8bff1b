import { parse, YAMLParseError } from 'yaml';
import { z } from 'zod';
import { MOTIF_NAMES } from '../diagrams/cover-motifs.ts';

const text = z.string().trim().min(1);
const day = z.iso.date('must be a date like 2025-05-20');

/** `cover: flood` and `cover: ./photo.png` are short for `{ motif: flood }` and `{ image: ./photo.png }`. */
const cover = z.preprocess(
  (value) => (typeof value === 'string' ? { [/[./]/.test(value) ? 'image' : 'motif']: value } : value),
  z
    .strictObject(
      {
        motif: z.enum(MOTIF_NAMES).optional(),
        label: text.max(34).optional(),
        image: text.optional(),
        alt: text.optional(),
      },
      { error: 'must be a picture, as in ./photo.png, or have image and alt, or motif and label' },
    )
    .refine(({ image, motif }) => !(image && motif), 'takes an image or a motif, not both'),
);

const shared = { title: text, summary: text };

export const documentSchema = z.strictObject({ ...shared, updated: day });

export const articleSchema = z
  .strictObject({
    ...shared,
    category: text.optional(),
    date: day,
    updated: day.optional(),
    author: text.optional(),
    authorRole: text.optional(),
    tags: z.array(text, 'must be a list, as in [SIEM, Coverage]').default([]),
    readMinutes: z.int().positive().optional(),
    featured: z.boolean().optional(),
    cover: cover.optional(),
    faq: z.array(z.strictObject({ question: text, answer: text })).default([]),
    layout: z.literal('guide').optional(),
    checklist: z.array(text).optional(),
    related: z.array(text).optional(),
    useCases: z
      .array(
        z.strictObject({
          id: text,
          label: text,
          title: text,
          problem: text,
          signals: z.array(text),
          response: text,
        }),
      )
      .optional(),
  })
  .refine(({ date, updated }) => !updated || updated >= date, { path: ['updated'], error: 'is before date' });

export type ArticleFrontMatter = z.infer<typeof articleSchema>;

const FRONT_MATTER = /^(\s*---[ \t]*\n.*?)^---[ \t]*$\n?(.*)/ms;

function parseYaml(yaml: string) {
  try {
    // A field with nothing after its colon counts as left out.
    return (parse(yaml, (_, value: unknown) => (value === null || value === '' ? undefined : value)) ??
      {}) as unknown;
  } catch (error) {
    if (!(error instanceof YAMLParseError)) throw error;
    const line = error.linePos?.[0].line ?? 1;
    const cause = error.message.replace(/ at line.*/s, '');
    const advice = ['DUPLICATE_KEY', 'TAB_AS_INDENT'].includes(error.code)
      ? ''
      : ' Put a text in double quotes if it has a colon or an apostrophe, or starts with a sign.';
    throw new Error(`line ${line} (${yaml.split('\n')[line - 1]?.trim()}): ${cause}.${advice}`, {
      cause: error,
    });
  }
}

/** Splits a Markdown file into its validated front matter and its body. An error names the invalid field. */
export function readFrontMatter<Schema extends z.ZodType>(source: string, schema: Schema) {
  const found = FRONT_MATTER.exec(source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
  if (found?.index !== 0) throw new Error('must start with front matter between two --- lines');
  const [, yaml = '', body = ''] = found;
  const { data, error } = schema.safeParse(parseYaml(yaml), {
    error: ({ input }) => (input === undefined ? 'is missing' : undefined),
  });
  if (error)
    throw new Error(
      error.issues.map(({ path, message }) => `${path.join('.') || 'front matter'}: ${message}`).join('; '),
    );
  return { fields: data, body };
}
