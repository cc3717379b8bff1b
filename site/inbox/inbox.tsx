import { useEffect } from 'react';
import { brand } from '../brand';
import { Logo } from '../web/components/logo';
import { useAddress } from './address';
import { api, parseResponse, queries, REFRESH_MS, useApi, useChange } from './api';
import { Failure } from './components/callout';
import { LoadState } from './components/load-state';
import { useNoteSaving } from './leads/note-drafts';
import { SessionContext, useSession } from './session';
import { SignIn } from './sign-in';
import { findView, tabsOf } from './tabs';

function Views() {
  const session = useSession();
  const { partner, key } = session;
  const tabs = tabsOf(session);
  const { tab, view: current } = findView(tabs, useAddress('hash'));
  useNoteSaving();
  const signOut = useChange(() => api.session.$delete());
  useEffect(() => void (document.title = `${current.title} | ${brand.product} inbox`), [current]);

  return (
    <>
      <header className="inbox-header">
        <div className="wrap">
          <a href="/">
            <Logo />
          </a>
          <nav aria-label="Inbox" hidden={tabs.length === 1}>
            {tabs.map((each) => (
              <a key={each.title} href={each.views[0].hash} aria-current={each === tab ? 'page' : undefined}>
                {each.title}
              </a>
            ))}
          </nav>
          <p className="fine">
            <bdi>{(key ?? partner)?.name}</bdi>
          </p>
          <button type="button" className="button outline small" onClick={() => signOut.mutate()}>
            Sign out
          </button>
        </div>
      </header>
      <main className="wrap stack view">
        <Failure error={signOut.error} />
        {tab.views.length > 1 && (
          <nav className="sub-tabs" aria-label={tab.title}>
            {tab.views.map((view) => (
              <a key={view.hash} href={view.hash} aria-current={view === current ? 'page' : undefined}>
                {view.title}
              </a>
            ))}
          </nav>
        )}
        <current.View />
      </main>
      <footer className="inbox-footer wrap fine">
        <a href={current.manual ?? '/docs/inbox'}>Read the manual</a>
      </footer>
    </>
  );
}

/** Another tab may sign out, or sign in as someone else. They must not see what was fetched for the last person. */
async function fetchSession() {
  const session = await parseResponse(api.session.$get());
  if (JSON.stringify(session) !== JSON.stringify(queries.getQueryData(['session']))) {
    queries.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'session' });
    queries.getMutationCache().clear();
  }
  return session;
}

export function Inbox() {
  const query = useApi(['session'], fetchSession, (last) => (last ? 60_000 : REFRESH_MS));
  const session = query.data;
  if (!session)
    return (
      <main className="wrap view">
        <LoadState query={query} what="The inbox" />
      </main>
    );
  if (!session.signedIn) return <SignIn />;
  return (
    <SessionContext value={session}>
      <Views key={JSON.stringify(session)} />
    </SessionContext>
  );
}
