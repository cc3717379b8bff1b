import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'fflate';
import { createTar } from 'nanotar';
import project from '../../package.json';

/** The date that npm gives every packed file. With it, the same source always gives the same bytes. */
const PACKED_AT = Date.UTC(1985, 9, 26, 8, 15);

const { version, license, type, exports, types, customElements, peerDependencies } = project;

const MANIFEST = {
  name: 'aura-elements',
  description:
    'A lead form, a newsletter box, a hero and a threat simulation, as custom elements and for React.',
  ...{ version, license, type, exports, types, customElements, peerDependencies },
  // npm installs a peer that is not optional.
  peerDependenciesMeta: Object.fromEntries(
    Object.keys(peerDependencies).map((name) => [name, { optional: true }]),
  ),
};

const README = `# aura-elements

${MANIFEST.description}

\`\`\`tsx
import { AuraConfig, LeadForm } from 'aura-elements';

<>
  <AuraConfig origin="https://vendor.example" partner="harbor" />
  <LeadForm />
</>;
\`\`\`

\`origin\` is the server that this package came from, and \`partner\` is your partner id. In Next.js, put
\`<AuraConfig>\` in the root layout. Without React, call \`configure({ origin, partner })\` from
\`aura-elements/elements\`, and write \`<aura-lead-form></aura-lead-form>\` in your HTML.

The manual is at \`/docs\` on that server: \`/docs/package\` covers React, Next.js and Vue, \`/docs/testing\` your
tests, and \`/docs/elements\` every attribute and event.
`;

/** Packs `aura-elements`: this project's browser entries under the same paths, without the server. */
export function packElements(out: string) {
  const built = readdirSync(join(out, 'package'), { recursive: true, encoding: 'utf8' })
    .map((path) => `package/${path.replaceAll('\\', '/')}`)
    .filter((path) => statSync(join(out, path)).isFile())
    .concat('custom-elements.json')
    .sort();
  const files = {
    'package.json': JSON.stringify(MANIFEST, null, 2),
    'README.md': README,
    LICENSE: readFileSync('LICENSE'),
    ...Object.fromEntries(built.map((path) => [`dist/${path}`, readFileSync(join(out, path))])),
  };
  const tar = createTar(
    Object.entries(files).map(([path, data]) => ({ name: `package/${path}`, data })),
    { attrs: { mtime: PACKED_AT, mode: '644' } },
  );
  // Node's own gzip gives other bytes on other versions and systems, and a partner's lockfile holds their hash.
  writeFileSync(join(out, 'widgets/aura-elements.tgz'), gzipSync(tar, { mtime: 0 }));
}
