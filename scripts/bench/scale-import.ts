import { buffer } from 'node:stream/consumers';
import type { ImportResult } from '../../site/server/features/import/import-schemas';
import { MAX_ROWS } from '../../site/server/features/import/sheet';
import { writeXlsx } from '../../site/server/features/leads/export/xlsx';
import { startAura, type Aura } from '../../site/tests/support/server';
import { SHEET_COLUMNS } from '../../widgets/shared/lead/sheet-row';
import { memoryResult, peakMemoryMb } from './peak-memory';
import type { Result } from './result';
import { createComparison } from './scale-comparison';
import { numberedLead } from './scale-leads';

const SIZES = [MAX_ROWS / 10, MAX_ROWS];
const MEMORY_LIMIT_MB = 400;

/** A workbook with the seven columns of a sheet, and a lead a minute from the start of 2025. */
async function workbookOf(size: number) {
  async function* batches() {
    for (let number = 0; number < size; number++) {
      const { fields, formType } = numberedLead(number);
      const { firstName = '', lastName = '', email = '', company = '', message = '' } = fields;
      const timestamp = new Date(Date.UTC(2025, 0, 1, 0, number)).toISOString();
      yield [[firstName, lastName, email, company, message, formType, timestamp]];
    }
  }
  const content = await buffer(writeXlsx({ header: SHEET_COLUMNS.slice(0, 7), batches: batches() }));
  return new File([content], 'leads.xlsx');
}

/** Imports a workbook of each size into an empty server, twice. */
export async function measureImport(newDatabase?: () => Promise<string>): Promise<Result[]> {
  const jobs = new Map<Aura, { size: number; file: File }>();
  try {
    for (const size of SIZES) {
      const file = await workbookOf(size);
      const secrets = { AURA_ADMIN_TOKEN: 'a-token-for-the-benchmark', AURA_SECRET_KEY: 'benchmark' };
      const env = { ...secrets, DATABASE_URL: (await newDatabase?.()) ?? '', AURA_LOG_LEVEL: 'warn' };
      jobs.set(await startAura({ env }), { size, file });
    }
    const importAll = (outcome: 'added' | 'skipped') => async (aura: Aura) => {
      const { size, file = '' } = jobs.get(aura) ?? {};
      const body = new FormData();
      body.set('file', file);
      const headers = { Authorization: `Bearer ${aura.token}` };
      const response = await fetch(`${aura.url}/api/import`, { method: 'POST', headers, body });
      const result = (await response.json()) as ImportResult;
      if (result[outcome] !== size)
        throw new Error(`The import gave ${JSON.stringify(result).slice(0, 300)}`);
    };

    const servers = [...jobs.keys()];
    const { measureLong, results, waitResult } = createComparison(servers);
    await measureLong('Import a workbook', importAll('added'));
    await measureLong('Import it again', importAll('skipped'));
    return [
      ...results,
      { ...waitResult(), what: 'Import: longest wait of a lead, ms' },
      memoryResult('Import: peak memory', await Promise.all(servers.map(peakMemoryMb)), MEMORY_LIMIT_MB),
    ];
  } finally {
    await Promise.all([...jobs.keys()].map((aura) => aura.stop()));
  }
}
