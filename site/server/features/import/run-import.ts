import type { Context } from 'hono';
import { DAY } from '../../config/time';
import { yieldToWriters } from '../../db/database';
import type { SignedInEnv } from '../../http/context';
import type { ActivityLog } from '../activity/activity-log';
import {
  MAX_LISTED_PROBLEMS,
  parseOptions,
  SAMPLE_SIZE,
  type ImportResult,
  type RowProblem,
} from './import-schemas';
import { importStore } from './import-store';
import { readLeads } from './read-leads';
import { readUpload } from './read-upload';
import { repeatFilter, type NewLead } from './repeats';
import { ScratchFile } from './scratch-file';

export interface ImportServices {
  activity: ActivityLog;
  retention: { getDays(): Promise<number | null> };
}

const asStored = (
  { id, kind, fields, answers, formType, time, context, note }: NewLead,
  partner: string | null,
) => ({
  ...{ id, kind, ...fields, ...answers, formType, partner, timestamp: new Date(time).toISOString() },
  ...{ ...context, status: 'closed' as const, note },
});

async function importFile(
  c: Context<SignedInEnv>,
  { activity, retention }: ImportServices,
  file: ScratchFile,
  spare: ScratchFile,
): Promise<ImportResult> {
  const { viewer, scope } = c.var;
  const owner = viewer.partner?.id ?? null;
  const { fileName, fields } = await readUpload(c.env.incoming, file);
  // `?dryRun=true` must not be taken for a real import.
  const options = parseOptions({ ...c.req.query(), ...fields });
  // The inbox drops a dry run at each change of an option. A real import goes on without its caller.
  const signal = options.dryRun ? c.req.raw.signal : undefined;
  const { preview, batches } = await readLeads(file, spare, options, signal);

  const retentionDays = await retention.getDays();
  const cutoff = Date.now() - (retentionDays ?? Infinity) * DAY;
  const result: ImportResult = {
    ...{ added: 0, skipped: 0, problems: [], problemCount: 0 },
    ...{ ...preview, sample: [], retentionDays, expired: 0 },
  };
  function report(problem: RowProblem) {
    // A quoted piece of a cell keeps the whole cell in memory. Its copy does not.
    if (++result.problemCount <= MAX_LISTED_PROBLEMS) result.problems.push(structuredClone(problem));
  }

  const job = options.dryRun ? undefined : await importStore(scope).start(owner, fileName);
  // It is logged before the first lead is stored, because the server may be killed at any point.
  const entry = job && (await activity.record(viewer, 'leads.imported', 'Not finished'));
  const withoutRepeats = repeatFilter(scope.database, owner);
  for await (const leads of batches(report)) {
    if (signal?.aborted) break;
    const fresh = await withoutRepeats(leads);
    const added = job && fresh.length > 0 ? await job.add(fresh) : fresh;
    result.added += added.length;
    result.skipped += leads.length - added.length;
    result.expired += added.filter(({ time }) => time < cutoff).length;
    result.sample.push(
      ...added.slice(0, SAMPLE_SIZE - result.sample.length).map((lead) => asStored(lead, owner)),
    );
    await yieldToWriters();
  }
  await job?.finish(result.skipped);
  if (entry) await activity.amend(entry, 'leads.imported', `Added: ${result.added.toLocaleString('en')}`);

  const warning = `The retention period will erase ${result.expired.toLocaleString('en')} of these leads within the hour, because they are over ${retentionDays} days old.`;
  return { importId: job?.id, ...result, warning: result.expired > 0 ? warning : undefined };
}

/** Imports the file in a request, or only tells what that would do. */
export async function runImport(c: Context<SignedInEnv>, services: ImportServices) {
  const files: ScratchFile[] = [];
  const open = () => files[files.push(new ScratchFile()) - 1] as ScratchFile;
  try {
    return await importFile(c, services, open(), open());
  } finally {
    for (const file of files) file.close();
  }
}
