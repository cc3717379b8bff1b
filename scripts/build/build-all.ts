import { join, resolve } from 'node:path';
import { buildServer } from './build-server';
import { buildSite, type SiteOptions } from './build-site';
import { buildWidgets } from './build-widgets';

export async function buildAll(out: string, site: SiteOptions) {
  await buildWidgets(resolve(out, 'widgets'));
  await buildServer(resolve(out, 'server'));
  await buildSite(resolve(out, 'site'), site, join(out, 'widgets'));
}
