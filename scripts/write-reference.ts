import { writeFileSync } from 'node:fs';
import { readApi } from './api/read-api';
import { REFERENCE, referenceOf } from './api/reference';

writeFileSync(REFERENCE, await referenceOf(await readApi()));
console.log(`Wrote ${REFERENCE}.`);
