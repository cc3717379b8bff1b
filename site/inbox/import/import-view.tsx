import { useState } from 'react';
import type { ImportResult } from '../../server/features/import/import-schemas';
import { api, parseResponse, useApi } from '../api';
import { TextField } from '../components/text-field';
import { count } from '../wording';
import { ImportOutcome } from './import-outcome';
import { ImportPreview } from './import-preview';
import { PastImports } from './past-imports';

export function ImportView() {
  const rules = useApi(['import'], () => parseResponse(api.import.$get()), 60_000).data;
  // A new `key` gives each file its own choices, and empties the field after an import.
  const [chosen, setChosen] = useState<{ file: File; key: number }>();
  const [done, setDone] = useState<{ result?: ImportResult; key: number }>({ key: 0 });
  const hideOutcome = () => setDone(({ key }) => ({ key }));

  return (
    <div className="stack import">
      <div>
        <h1>Import</h1>
        <p className="lede">
          Bring earlier leads from a sheet or another tool. They keep their dates, start closed, and notify
          nobody.
        </p>
      </div>
      <TextField
        key={done.key}
        label="Workbook or CSV file"
        type="file"
        accept=".xlsx,.csv,.tsv,.txt"
        hint={`Each row needs an e-mail address and a date. You see the leads before any is stored.${rules ? ` Up to ${count(rules.maxRows, 'row')} and ${rules.maxMegabytes} MB.` : ''}`}
        onChange={({ target, timeStamp }) => {
          const file = target.files?.[0];
          setChosen(file && { file, key: timeStamp });
          hideOutcome();
        }}
      />
      {chosen && (
        <ImportPreview
          key={`file ${chosen.key}`}
          file={chosen.file}
          maxMegabytes={rules?.maxMegabytes}
          onImported={(result) => {
            setChosen(undefined);
            setDone(({ key }) => ({ result, key: key + 1 }));
          }}
        />
      )}
      {done.result && <ImportOutcome {...done.result} />}
      <PastImports onUndone={hideOutcome} />
    </div>
  );
}
