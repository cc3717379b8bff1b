import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { unstable_HistoryRouter as HistoryRouter } from 'react-router';
import { languageFiles } from '../../../widgets/entries/language-files';
import { inNextTask, registerWidgets } from '../../../widgets/entries/register';
import '../styles/base.css';
import { App } from './app';
import { historyWithCampaign, keepCampaignInLinks } from './campaign';
import { startDataLayer } from './data-layer';
import { loadPage, routePath } from './page-cache';
import { widgetSettings } from './widget-settings';

// The whole site has one stylesheet. It is small, and this way no navigation waits for styles.
import.meta.glob(['../{app,articles,components,diagrams,embed-builder,pages}/**/*.css'], { eager: true });

startDataLayer();
keepCampaignInLinks();

// Register the widgets in a separate task, because evaluating React already makes this one long.
inNextTask(() =>
  registerWidgets({ ...widgetSettings, languages: languageFiles, changes: new EventTarget() }),
);

const root = document.getElementById('app') as HTMLElement;
const app = (
  <HistoryRouter history={historyWithCampaign()}>
    <App />
  </HistoryRouter>
);

function start() {
  // As a transition, hydration yields to the browser, so the page keeps scrolling meanwhile.
  if (root.hasChildNodes()) startTransition(() => void hydrateRoot(root, app));
  else createRoot(root).render(app);
}

loadPage(routePath(location.pathname)).then(
  () => inNextTask(start),
  // If the page's code fails to load, the prerendered page stays, with plain links and working widgets.
  (error: unknown) => console.error(error),
);
