import { useState } from 'react';
import type { Stats, Tally } from '../../server/features/leads/lead-schemas';
import { addressWith, linkTo } from '../address';
import { hasFailed } from '../components/load-state';
import { usePartnerNames } from '../partners/partner-list';
import { useSession } from '../session';
import { shortAddress } from '../wording';
import { DayChart } from './day-chart';
import { queryOf, STATUS_NAMES, statusOf, type Filters } from './filters';
import { useStats } from './lead-queries';
import { periodName } from './period';

/** Each list starts with this many names, and this many forms have a colour in the chart. */
const TOP = 4;

interface TalliesProps {
  title: string;
  tallies: Tally[];
  /** Makes each name a link that sets this filter. */
  filter?: keyof Filters;
  nameOf?: (name: string) => string | undefined;
}

function Tallies({ title, tallies, filter, nameOf = String }: TalliesProps) {
  const [showsAll, setShowsAll] = useState(false);
  if (tallies.length === 0) return null;
  return (
    <div className="tallies">
      <h3>{title}</h3>
      {tallies.length > TOP && (
        <button type="button" className="text-button" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Fewer' : 'More'} <span className="visually-hidden">{title.toLowerCase()}</span>
        </button>
      )}
      <ol>
        {tallies.slice(0, showsAll ? undefined : TOP).map(({ name, count }, at) => (
          <li key={name} data-series={filter === 'formType' ? at : undefined}>
            {filter ? (
              <a dir="auto" title={nameOf(name)} {...linkTo(addressWith({ [filter]: name }))}>
                {nameOf(name)}
              </a>
            ) : (
              <span title={nameOf(name)}>{nameOf(name)}</span>
            )}
            <strong>{count.toLocaleString('en')}</strong>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Sources({ stats }: { stats: Stats }) {
  const partnerName = usePartnerNames();
  const seesEveryone = !useSession().partner;
  return (
    <div className="sources">
      <Tallies title="Forms" tallies={stats.forms} filter="formType" />
      <Tallies title="Campaigns" tallies={stats.campaigns} filter="campaign" />
      <Tallies title="Pages" tallies={stats.pages} nameOf={shortAddress} />
      {seesEveryone && (
        <Tallies title="Partners" tallies={stats.partners} filter="partner" nameOf={partnerName} />
      )}
      <Tallies title="Referrers" tallies={stats.referrers} nameOf={shortAddress} />
    </div>
  );
}

/** When the leads in the list came, and what brought them. */
export function Overview({ filters }: { filters: Filters }) {
  const query = queryOf(filters);
  const status = statusOf(filters);
  const fetched = useStats(query);
  const stats = hasFailed(fetched) ? undefined : fetched.data;
  return (
    <section className="overview on-console" aria-label="Sources" aria-busy={fetched.isPlaceholderData}>
      <header>
        <h2>
          {stats?.total.toLocaleString('en')}{' '}
          <small>{status === 'all' ? 'in all' : STATUS_NAMES[status].toLowerCase()}</small>
        </h2>
        <p className="fine">{periodName(filters)}</p>
      </header>
      {hasFailed(fetched) && <p className="fine">The chart could not be loaded.</p>}
      {stats && (
        <>
          <DayChart
            days={stats.days}
            query={query}
            named={stats.forms.slice(0, TOP).map(({ name }) => name)}
          />
          <Sources stats={stats} />
        </>
      )}
    </section>
  );
}
