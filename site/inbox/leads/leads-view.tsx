import { useEffect, useState } from 'react';
import { queryOf, useFilters } from './filters';
import { LeadDrawer } from './lead-drawer';
import { LeadList } from './lead-list';
import { useLeads } from './lead-queries';
import { Notices } from './notices';
import { putListBehindLead, useOpenLeadId } from './open-lead';
import { Overview } from './overview';
import { StatusTabs } from './status-tabs';
import { Toolbar } from './toolbar';
import { usePlace } from './use-place';
import { useWideScreen } from './use-wide-screen';

export function LeadsView() {
  const filters = useFilters();
  const query = queryOf(filters);
  const list = useLeads(query);
  usePlace(list);
  const leads = (list.data?.pages ?? []).flatMap(({ leads: page, deliveries }) =>
    page.map((lead) => ({ ...lead, deliveries: deliveries?.[lead.id] })),
  );
  const openId = useOpenLeadId();
  const isWide = useWideScreen();
  const [showsChart, setShowsChart] = useState(false);
  useEffect(putListBehindLead, []);

  return (
    <div className="leads-view">
      <h1 className="visually-hidden">Leads</h1>
      <Notices filters={filters} />
      <Toolbar filters={filters} showsChart={showsChart} onToggleChart={() => setShowsChart(!showsChart)} />
      <section className="lead-list" aria-label="List">
        <StatusTabs filters={filters} />
        {/* The key drops the selection with the filters, so that nothing out of sight can be changed. */}
        <LeadList key={JSON.stringify(query)} filters={filters} list={list} leads={leads} />
      </section>
      {(isWide || showsChart) && <Overview filters={filters} />}
      {openId && <LeadDrawer key={openId} id={openId} listed={leads} />}
    </div>
  );
}
