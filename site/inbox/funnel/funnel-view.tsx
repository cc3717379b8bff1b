import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { GROUPINGS } from '../../../widgets/shared/funnel';
import { Segmented } from '../../web/components/segmented';
import { navigate, useAddress } from '../address';
import { api, parseResponse, useApi } from '../api';
import { LoadState } from '../components/load-state';
import { STORED_REFRESH_MS } from '../editing/stored-editor';
import { PartnerOptions, usePartners } from '../partners/partner-list';
import { useSession } from '../session';
import { count } from '../wording';
import { FormNotices } from './embed-health';
import { funnelPath } from './funnel-path';
import { Stream, Trend } from './funnel-picture';
import { FunnelTable, GROUPING_NAMES } from './funnel-table';
import { totalOf } from './rates';

const PERIODS = ['7', '30', '90', '365'];
const REFRESH_MS = 15_000;

export function FunnelView() {
  const chosen = Object.fromEntries(new URLSearchParams(useAddress('hash').split('/')[1]));
  const choose = (changes: object) => navigate(funnelPath({ ...chosen, ...changes }));
  const partners = usePartners();
  const isPartner = Boolean(useSession().partner);
  const forms = useApi(['forms'], () => parseResponse(api.forms.$get()), STORED_REFRESH_MS).data?.forms ?? [];
  const groupings = GROUPINGS.filter((name) => name !== 'partner' || !isPartner);

  const { partner, formId } = chosen;
  const by = groupings.find((name) => name === chosen.by) ?? (formId ? 'page' : 'form');
  const days = PERIODS.find((period) => period === chosen.days) ?? '30';
  const query = useQuery({
    queryKey: ['funnel', by, days, partner, formId],
    async queryFn() {
      // Views are totals of days in UTC, so the leads must be of the same days.
      const start = new Date();
      start.setUTCDate(start.getUTCDate() + 1 - Number(days));
      const from = start.toISOString().slice(0, 10);
      const report = await parseResponse(api.funnel.report.$get({ query: { by, from, partner, formId } }));
      return { ...report, by, from, length: Number(days) };
    },
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
  const report = query.data;
  const total = totalOf(report?.rows ?? []);

  return (
    <>
      <div className="funnel-top">
        <h1>Funnel</h1>
        {partners.length > 0 && (
          <select
            aria-label="Partner"
            value={partner ?? ''}
            onChange={({ target }) => choose({ partner: target.value, formId: '' })}
          >
            <option value="">All partners</option>
            <option value="-">Our own</option>
            <PartnerOptions partners={partners} />
          </select>
        )}
        {(forms.length > 0 || formId) && (
          <select
            aria-label="Stored form"
            value={formId ?? ''}
            onChange={({ target }) => choose({ formId: target.value })}
          >
            <option value="">All forms</option>
            {forms
              .filter((form) => !partner || (form.partner ?? '-') === partner)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
          </select>
        )}
        <Segmented
          legend="Period"
          options={PERIODS}
          labelOf={(period) => (period === '365' ? 'Year' : `${period} days`)}
          value={days}
          onChange={(next) => choose({ days: next })}
        />
      </div>
      <LoadState query={query} what="The funnel" />
      {report && (
        <section className="funnel on-console" aria-label="In all" aria-busy={query.isPlaceholderData}>
          <Stream total={total} />
          {report.rows.length > 0 && <Trend {...report} />}
          {total.views === 0 ? (
            <p className="fine">
              No views were counted in this period. A <a href="#forms">stored form</a> counts them unless its{' '}
              <a href="#look">look</a> says otherwise. For any other, add <code>count="on"</code>.
            </p>
          ) : (
            <p className="fine">
              {total.uncounted > 0 &&
                `The rates leave out ${count(total.uncounted, 'lead')} whose form had no counted view that day. `}
              Some visitors block counting, so a rate may be a little high. Days are in UTC.
            </p>
          )}
        </section>
      )}
      <FormNotices />
      {report && report.rows.length > 0 && (
        <section className="card stack funnel-rows" aria-label="In detail">
          <Segmented
            legend="By"
            options={groupings}
            labelOf={(name) => GROUPING_NAMES[name]}
            value={by}
            onChange={(next) => choose({ by: next })}
          />
          <FunnelTable key={report.by} {...report} />
        </section>
      )}
    </>
  );
}
