import { addressWith, linkTo } from '../address';
import { useSession } from '../session';
import { queryOf, STATUS_NAMES, statusOf, type Filters } from './filters';
import { useCount } from './lead-queries';

/** It narrows whichever status is chosen, and a second press shows everyone's again. */
function Mine({ filters }: { filters: Filters }) {
  const isOn = filters.assignee === 'me';
  return (
    <a
      className="mine"
      {...linkTo(addressWith({ assignee: isOn ? undefined : 'me' }))}
      aria-current={isOn || undefined}
    >
      Mine
    </a>
  );
}

export function StatusTabs({ filters }: { filters: Filters }) {
  const current = statusOf(filters);
  const { key } = useSession();
  const counts: Record<string, number | undefined> = {
    unanswered: useCount(queryOf({ ...filters, status: 'unanswered' })),
    overdue: useCount(queryOf({ ...filters, status: 'overdue' })),
  };
  // New differs from To answer only by subscribers and resumes, so only an address leads to it.
  const tabs = Object.entries(STATUS_NAMES).filter(([status]) => status !== 'new' || current === 'new');
  return (
    <div className="status-tabs" role="group" aria-label="Status">
      {key && <Mine filters={filters} />}
      {tabs.map(([status, name]) => (
        <a key={status} {...linkTo(addressWith({ status }))} aria-current={status === current || undefined}>
          {name}{' '}
          {Boolean(counts[status]) && (
            <span data-count={status}>{counts[status]?.toLocaleString('en', { notation: 'compact' })}</span>
          )}
        </a>
      ))}
    </div>
  );
}
