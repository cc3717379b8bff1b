import type { PastImport } from '../../server/features/import/import-schemas';
import { api, parseResponse, useApi, useChange } from '../api';
import { Failure } from '../components/callout';
import { ConfirmButton } from '../components/confirm-button';
import { LoadState } from '../components/load-state';
import { useSession } from '../session';
import { count, moment } from '../wording';

function stateOf({ state, kept }: PastImport) {
  if (state === 'unfinished')
    return 'Not finished. If it has stopped, import the file again to add the rest.';
  if (state === 'finished') return '';
  return kept > 0 ? `Undone. ${count(kept, 'lead was', 'leads were')} worked on, and kept.` : 'Undone.';
}

function Entry({ entry, onUndone }: { entry: PastImport; onUndone: () => void }) {
  const { id, partner, fileName, startedAt, state, added } = entry;
  const by = useSession().role === 'operator' && partner ? ` · by ${partner}` : '';
  const undo = useChange(() => parseResponse(api.imports[':id'].$delete({ param: { id } })).then(onUndone), {
    erases: true,
  });
  return (
    <li>
      <div>
        <strong>
          <bdi>{fileName || 'A file'}</bdi>
        </strong>
        <p className="fine">{`${count(added, 'lead')} · ${moment(startedAt)}${by}`}</p>
        <p role="status">{undo.isPending ? 'Undoing...' : stateOf(entry)}</p>
      </div>
      {state !== 'undone' && !undo.isPending && (
        <ConfirmButton
          warning="This erases the leads that this import added. Those that someone has worked on since are kept."
          onConfirm={undo.mutate}
        >
          Undo
        </ConfirmButton>
      )}
      <Failure error={undo.error} />
    </li>
  );
}

export function PastImports({ onUndone }: { onUndone: () => void }) {
  const query = useApi(['imports'], () => parseResponse(api.imports.$get()));
  const imports = query.data?.imports ?? [];
  return (
    <>
      <LoadState query={query} what="Past imports" />
      {imports.length > 0 && (
        <section>
          <h2>Past imports</h2>
          <ul className="card rows">
            {imports.map((entry) => (
              <Entry key={entry.id} entry={entry} onUndone={onUndone} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
