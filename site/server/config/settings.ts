import { resolve } from 'node:path';
import { z } from 'zod';
import { DEFAULT_AUTHORITY, GRAPH_URL } from '../../../widgets/shared/excel/microsoft';
import { OperatorError } from './operator-error';
import { webOrigin } from './web-origin';

export type Environment = Record<string, string | undefined>;

const wholeNumber = (rule: string, max = Number.MAX_SAFE_INTEGER) =>
  z.string().regex(/^\d+$/, rule).transform(Number).pipe(z.number(rule).max(max, rule));

const httpsAddress = (example: string) =>
  z
    .string()
    .refine(
      (text) => /^https:\/\/[^/?#]+\/[^?#]+$/.test(text) && URL.canParse(text),
      `must be like ${example}`,
    )
    .transform((text) => text.replace(/\/+$/, ''));

const isSmtpUrl = (text: string) => /^smtps?:\/\//i.test(text) && Boolean(URL.parse(text)?.hostname);

/** An unencoded / ? or # in a password ends the host too early. This detects it by the @ that comes after. */
const hasWholePassword = (url: string) => !/^\w+:\/\/[^/?#]*[/?#][^=]*@/.test(url);

const mailbox = z
  .string()
  .regex(
    /^([^\s<>@,]+@[^\s<>@,]+|[^<>\r\n]*<[^\s<>@,]+@[^\s<>@,]+>)$/,
    'must be one address, like leads@example.com or Leads <leads@example.com>',
  );

const HUBSPOT_URL = 'https://api.hubapi.com';

export const MIN_TOKEN_LENGTH = 16;

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

const variables = z.object({
  PORT: wholeNumber('must be a whole number from 0 to 65535', 65_535).default(4173),
  HOST: z.string().default('127.0.0.1'),
  AURA_DATA_DIR: z
    .string()
    .regex(
      /^(?!~)/,
      'must not start with ~, which only a shell expands. Write the full path, and move any data there from the folder named ~ in the working directory',
    )
    .default('data'),
  AURA_ADMIN_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'must be ASCII with no spaces, to fit in a header')
    .min(MIN_TOKEN_LENGTH, `must have at least ${MIN_TOKEN_LENGTH} characters, or it could be guessed`)
    .optional(),
  AURA_SECRET_KEY: z.string().optional(),
  AURA_PUBLIC_URL: webOrigin('must be an address with no path, like https://www.example.com').optional(),
  AURA_ALLOWED_ORIGINS: z
    .string()
    .transform((list) => (list === '*' ? [] : list.split(/[\s,]+/).filter(Boolean)))
    .pipe(
      z.array(
        webOrigin('must list origins with no path or wildcard, like https://a.example,https://b.example'),
      ),
    )
    .default([]),
  AURA_RATE_LIMIT: wholeNumber('must be a whole number of submissions a minute, or 0 for no limit').default(
    60,
  ),
  AURA_TRUST_PROXY: wholeNumber('must be the number of proxies in front of the server, like 1').optional(),
  AURA_LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  AURA_ALLOW_PRIVATE_DESTINATIONS: z.stringbool('must be 1 or 0').default(false),
  AURA_SPAM_FILTER: z.stringbool('must be 1 or 0').default(true),
  AURA_TIME_SCALE: z
    .string()
    .refine((text) => Number(text) > 0 && Number(text) <= 1, 'must be above 0 and at most 1, like 0.01')
    .transform(Number)
    .default(1),
  SMTP_URL: z
    .string()
    .refine(hasWholePassword, {
      error: 'must have its password percent-encoded, like p%2Fss for p/ss',
      abort: true,
    })
    .refine(isSmtpUrl, 'must be like smtp://user:password@mail.example.com:587, or start with smtps://')
    .optional(),
  AURA_MAIL_FROM: mailbox.optional(),
  AURA_ALERT_EMAIL: mailbox.optional(),
  AURA_MS_CLIENT_ID: z.string().optional(),
  AURA_MS_CLIENT_SECRET: z.string().optional(),
  AURA_MS_AUTHORITY: httpsAddress('https://login.microsoftonline.com/your-tenant-id').default(
    DEFAULT_AUTHORITY,
  ),
  AURA_MS_GRAPH_URL: httpsAddress(GRAPH_URL).default(GRAPH_URL),
  AURA_HUBSPOT_URL: z
    .url({ protocol: /^https?$/, error: `must be like ${HUBSPOT_URL}` })
    .transform((text) => text.replace(/\/+$/, ''))
    .default(HUBSPOT_URL),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//i, 'must be like postgres://user:password@db.example.com/aura')
    .optional(),
});

export const SETTING_NAMES = Object.keys(variables.shape);

/** A blank variable counts as unset. An error names the variable but not its value, which may be a secret. */
export function parseSettings(env: Environment) {
  const given = Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data, error } = variables.safeParse(Object.fromEntries(given));
  if (error) {
    const messages = new Set(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`));
    throw new OperatorError([...messages].join(' '));
  }
  if (data.DATABASE_URL && !(data.AURA_ADMIN_TOKEN && data.AURA_SECRET_KEY)) {
    throw new OperatorError(
      'DATABASE_URL needs AURA_ADMIN_TOKEN and AURA_SECRET_KEY too, each long, random and the same on every server.',
    );
  }
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: resolve(data.AURA_DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    adminToken: data.AURA_ADMIN_TOKEN,
    secretKey: data.AURA_SECRET_KEY,
    publicUrl: data.AURA_PUBLIC_URL,
    /** Empty means any. */
    allowedOrigins: data.AURA_ALLOWED_ORIGINS,
    rateLimit: data.AURA_RATE_LIMIT,
    /** Undefined if the operator has not said. See http/client-key.ts. */
    proxyHops: data.AURA_TRUST_PROXY,
    logLevel: data.AURA_LOG_LEVEL,
    allowPrivateDestinations: data.AURA_ALLOW_PRIVATE_DESTINATIONS,
    spamFilter: data.AURA_SPAM_FILTER,
    /** Multiplies the outbox's waits, for tests. */
    timeScale: data.AURA_TIME_SCALE,
    smtpUrl: data.SMTP_URL,
    mailFrom: data.AURA_MAIL_FROM,
    alertEmail: data.AURA_ALERT_EMAIL,
    msClientId: data.AURA_MS_CLIENT_ID,
    msClientSecret: data.AURA_MS_CLIENT_SECRET,
    msAuthority: data.AURA_MS_AUTHORITY,
    msGraphUrl: data.AURA_MS_GRAPH_URL,
    hubspotUrl: data.AURA_HUBSPOT_URL,
  };
}

export type Settings = ReturnType<typeof parseSettings>;
