import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import type { ColumnPreview, ImportResult } from '../../server/features/import/import-schemas';
import { useChange, type ApiError } from '../api';
import { Callout, Failure } from '../components/callout';
import { count } from '../wording';
import { ColumnChoices } from './column-choices';
import { FileOptions, LOCAL_ZONE } from './file-options';
import { FirstLeads, Problems, restOf } from './import-outcome';
import { sendFile, type Choices, type Upload } from './import-request';

/** The server's questions name the API's fields and values. */
const inPlainWords = (message: string) =>
  message.replace(/ \(dateOrder.*?\)/, '').replace(', such as windows-1252,', ',');

interface ImportPreviewProps extends Omit<Upload, 'choices'> {
  onImported: (result: ImportResult) => void;
}

/** Shows what importing a file would do, again at each change of a choice. */
export function ImportPreview({ onImported, ...given }: ImportPreviewProps) {
  const [choices, setChoices] = useState<Choices>({
    columns: {},
    dateOrder: '',
    timeZone: LOCAL_ZONE,
    encoding: '',
  });
  const upload = { ...given, choices };
  const job = useChange(async () => onImported(await sendFile(upload, false)));
  const dryRun = useQuery<ImportResult, ApiError>({
    queryKey: ['import', useId(), choices],
    queryFn: ({ signal }) => sendFile(upload, true, signal),
    placeholderData: keepPreviousData,
    // Each run sends the whole file.
    refetchInterval: false,
    staleTime: Infinity,
    gcTime: 0,
  });
  const { error, isFetching } = dryRun;
  const result = error ? undefined : dryRun.data;

  // A question comes with the columns too. They stay on screen while the next answer is on its way.
  const [preview, setPreview] = useState<Partial<ColumnPreview>>();
  const latest = result ?? error?.problem;
  if (latest && latest !== preview) setPreview(latest);

  const isBusy = isFetching || job.isPending;
  return (
    <>
      <fieldset className="stack" disabled={job.isPending}>
        <FileOptions
          choices={choices}
          isWorkbook={/\.xlsx$/i.test(given.file.name)}
          errors={error?.errors}
          onChange={(change) =>
            // Another encoding spells the headings differently.
            setChoices({ ...choices, ...('encoding' in change && { columns: {} }), ...change })
          }
        />
        {error && !isFetching && (
          <Callout tone="bad">
            <p>{inPlainWords(error.message)}</p>
            {error.status !== 422 && (
              <button type="button" className="button outline small" onClick={() => void dryRun.refetch()}>
                Try again
              </button>
            )}
          </Callout>
        )}
        {preview?.columns && (
          <div className="import-preview" aria-busy={isFetching}>
            <div className="stack">
              {result && <FirstLeads {...result} />}
              {result && <Problems {...result} />}
            </div>
            <ColumnChoices
              columns={preview.columns}
              examples={preview.examples}
              chosen={choices.columns}
              onChange={(columns) => setChoices({ ...choices, columns })}
            />
          </div>
        )}
      </fieldset>
      {result?.warning && <Callout tone="bad">{result.warning}</Callout>}
      <Failure error={job.error} />
      {(result || isFetching) && (
        <div className="card import-bar">
          <p role="status">
            {isFetching || !result ? (
              'Reading the file...'
            ) : (
              <>
                <strong>{`${count(result.added, 'lead')} will be added.`}</strong>
                {restOf(result)}
              </>
            )}
          </p>
          {Boolean(result?.added) && (
            <button
              type="button"
              className="button"
              aria-disabled={isBusy}
              onClick={() => isBusy || job.mutate()}
            >
              {job.isPending ? 'Importing...' : 'Import'}
            </button>
          )}
        </div>
      )}
    </>
  );
}
