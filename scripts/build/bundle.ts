import { build, type InlineConfig, type Rolldown } from 'vite';

export type Output = Rolldown.RolldownOutput['output'];

/** Runs one Vite build on top of `vite.config.ts`, and returns what it wrote. */
export async function bundle(config: InlineConfig): Promise<Output> {
  const result = await build({ logLevel: 'warn', publicDir: false, ...config });
  return ([result].flat()[0] as Rolldown.RolldownOutput).output;
}

export const chunksOf = (output: Output) => output.filter((file) => file.type === 'chunk');

/**
 * Escapes non-ASCII characters. A classic script served without a charset is read in its page's encoding, which on
 * old pages is not UTF-8.
 */
export const asAscii = (code: string) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
