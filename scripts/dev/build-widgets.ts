// A process of its own for each build, because the view compiler imports the components, and Node keeps its imports.
import { join } from 'node:path';
import { buildWidgets } from '../build/build-widgets';

await buildWidgets(join(process.argv[2] as string, 'widgets'));
