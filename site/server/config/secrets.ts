import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { OperatorError } from './operator-error';
import { MIN_TOKEN_LENGTH, type Settings } from './settings';

interface Secret {
  value: string;
  /** The file that stores it. Undefined if it came from a setting. */
  file?: string;
}

const ADMIN_TOKEN_FILE = 'admin-token';
const SECRET_KEY_FILE = 'secret-key';

const readSecret = async (file: string) =>
  (existsSync(file) && (await readFile(file, 'utf8')).trim()) || undefined;

/** The secret key in the data folder, if the server has generated one. */
export const storedSecretKey = (dataDir: string) => readSecret(join(dataDir, SECRET_KEY_FILE));
export const storedAdminToken = (dataDir: string) => readSecret(join(dataDir, ADMIN_TOKEN_FILE));

async function readOrCreateSecret(file: string): Promise<Secret> {
  const stored = await readSecret(file);
  if (stored) return { value: stored, file };

  const value = randomBytes(32).toString('base64url');
  // Write to a temporary name and rename it, so that a crash cannot leave half a secret.
  const draft = `${file}.${process.pid}`;
  await writeFile(draft, `${value}\n`, { mode: 0o600, flush: true });
  await rename(draft, file);
  return { value, file };
}

export const unusableFolder = (error: unknown) =>
  OperatorError.because('AURA_DATA_DIR cannot be used', error);

/**
 * Takes each secret from its setting or else from the data folder, where the first start generates it. Hold the
 * folder's lock, so that two processes cannot each generate their own.
 */
export async function loadSecrets({ dataDir, adminToken, secretKey }: Settings) {
  const secret = async (given: string | undefined, name: string): Promise<Secret> =>
    given
      ? { value: given }
      : readOrCreateSecret(join(dataDir, name)).catch((error) => Promise.reject(unusableFolder(error)));
  const token = await secret(adminToken, ADMIN_TOKEN_FILE);
  if (token.file && token.value.length < MIN_TOKEN_LENGTH)
    throw new OperatorError(
      `The token in ${token.file} must have at least ${MIN_TOKEN_LENGTH} characters. Delete the file to get a new one, or set AURA_ADMIN_TOKEN.`,
    );
  return { adminToken: token, secretKey: await secret(secretKey, SECRET_KEY_FILE) };
}
