import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startGraph } from './graph';
import { loopbackCertificate } from './loopback';
import { ACCOUNT, CLIENT_ID, CLIENT_SECRET, startMicrosoftSignIn } from './microsoft-sign-in';

/**
 * Starts the fakes of Microsoft's sign-in and of Graph, both over HTTPS.
 * Give `env` to `startAura`, and open pages with `ignoreHTTPSErrors`. The sign-in page has the links
 * "Accept" and "Cancel".
 */
export async function startMicrosoft() {
  const certificate = await loopbackCertificate();
  const folder = await mkdtemp(join(tmpdir(), 'aura-microsoft-'));
  await writeFile(join(folder, 'certificate.pem'), certificate.cert);
  const signIn = await startMicrosoftSignIn(certificate);
  const graph = await startGraph(signIn.accountOf, certificate);

  return {
    signIn,
    graph,
    env: {
      AURA_MS_CLIENT_ID: CLIENT_ID,
      AURA_MS_CLIENT_SECRET: CLIENT_SECRET,
      AURA_MS_AUTHORITY: signIn.authority,
      AURA_MS_GRAPH_URL: graph.url,
      NODE_EXTRA_CA_CERTS: join(folder, 'certificate.pem'),
    },
    /** For `useBrowser`: they lead a page's requests for Graph to the fake, and let none leave the machine. */
    browserFlags: [
      '--no-proxy-server',
      '--ignore-certificate-errors',
      `--host-resolver-rules=MAP graph.microsoft.com ${new URL(graph.url).host}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
    /** The cells of Sheet1, headings included. */
    rows: (account = ACCOUNT) => graph.drives.get(account)?.grid.read() ?? [],
    close: () => Promise.all([signIn.close(), graph.close(), rm(folder, { recursive: true })]),
  };
}

export type Microsoft = Awaited<ReturnType<typeof startMicrosoft>>;
