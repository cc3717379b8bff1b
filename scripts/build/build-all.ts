import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { brand } from '../../site/brand';
import { connectOrigins } from '../../widgets/shared/connect-origins';
import { brandedFiles } from './brand/public-files';
import { buildInbox } from './build-inbox';
import { buildPackage } from './build-package';
import { buildServer } from './build-server';
import { buildSite, type SiteOptions } from './build-site';
import { buildWidgets } from './build-widgets';
import { checkAnalytics } from './check-analytics';
import { checkSending } from './check-sending';
import { packElements } from './pack-elements';

export async function buildAll(out: string, site: SiteOptions) {
  checkAnalytics(brand.analytics);
  checkSending(site.widgetDefaults);
  const branded = await brandedFiles();
  const origins = connectOrigins(site.widgetDefaults);
  await buildWidgets(resolve(out, 'widgets'));
  await buildServer(resolve(out, 'server'));
  await buildSite(resolve(out, 'site'), site, join(out, 'widgets'));
  for (const [path, bytes] of branded) writeFileSync(join(out, 'site', path), bytes);
  // A static host has no API for the inbox, and no use for the package.
  if (!site.publicUrl) {
    await buildInbox(resolve(out, 'site'));
    await buildPackage(resolve(out));
    packElements(out);
  }
  if (origins.length) writeFileSync(join(out, 'site/sends-to.json'), JSON.stringify(origins));
}
