import { useState } from 'react';
import type { FormNotice } from '../../server/features/funnel/funnel-schemas';
import { api, parseResponse, useApi } from '../api';
import { Callout } from '../components/callout';
import { usePartnerNames } from '../partners/partner-list';
import { useSession } from '../session';
import { count, shortAddress, utcDay } from '../wording';
import { funnelPath } from './funnel-path';

/** In local storage, the latest notices that were dismissed. */
const DISMISSED = 'aura-dismissed-notices';
const MOST_DISMISSED = 100;
const MOST_SHOWN = 3;

const useHealth = () => useApi(['health'], () => parseResponse(api.funnel.health.$get()), 60_000).data;

const idOf = ({ problem, partner, formId, formType, since }: FormNotice) =>
  [problem, partner, formId ?? formType, since].join();

/** Names the forms that look broken. */
export function FormNotices() {
  const partnerName = usePartnerNames();
  const [dismissed, setDismissed] = useState(
    () => JSON.parse(localStorage.getItem(DISMISSED) ?? '[]') as string[],
  );
  function dismiss(notice: FormNotice) {
    const next = [...dismissed, idOf(notice)].slice(-MOST_DISMISSED);
    localStorage.setItem(DISMISSED, JSON.stringify(next));
    setDismissed(next);
  }
  const notices = useHealth()?.notices.filter((notice) => !dismissed.includes(idOf(notice))) ?? [];

  return notices.slice(0, MOST_SHOWN).map((notice) => {
    const { problem, partner, formId, formType } = notice;
    const owner = partnerName(partner);
    const since = utcDay(Date.parse(notice.since));
    return (
      <Callout key={idOf(notice)} tone="waiting">
        <p>
          <strong>
            <bdi>{formType}</bdi>
            {owner && ` at ${owner}`}
            {problem === 'no-views' ? ' is no longer seen.' : ' brings no leads.'}
          </strong>
          {problem === 'no-views'
            ? ` It had about ${count(notice.count, 'view')} a day until ${since}. Check its page.`
            : ` ${count(notice.count, 'person has', 'people have')} started it since ${since}. Try it yourself.`}
        </p>
        <div className="actions">
          <a className="button outline small" href={funnelPath({ partner, formId, by: 'page' })}>
            See its pages
          </a>
          <button type="button" className="button outline small" onClick={() => dismiss(notice)}>
            Dismiss
          </button>
        </div>
      </Callout>
    );
  });
}

/** Where a partner's forms were seen, and when. */
export function SeenOn({ partner }: { partner: string }) {
  const { publicUrl } = useSession();
  const sites = useHealth()?.sites.filter((seen) => seen.partner === partner);
  if (!sites?.length) return sites && 'No views counted in the last six weeks';
  const today = new Date().toISOString().slice(0, 10);
  return sites.map(({ site, views, lastSeen }) => (
    <div key={site}>
      <bdi>{site === publicUrl ? 'Their hosted pages' : shortAddress(site)}</bdi>{' '}
      <span className="fine">
        {`${count(views, 'view')}, last ${lastSeen === today ? 'today' : `on ${utcDay(Date.parse(lastSeen))}`}`}
      </span>
    </div>
  ));
}
