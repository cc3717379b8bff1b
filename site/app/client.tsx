import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { registerWidgets } from '../../widgets/register';
import '../styles/base.css';
import { App } from './app';
import { loadPage, routePath } from './page-cache';
import { widgetSettings } from './widget-settings';

// One stylesheet for the whole site: it is small, and no navigation then waits for styles.
import.meta.glob(['../{articles,builder,components,pages,pictures}/**/*.css'], { eager: true });

registerWidgets(widgetSettings);

const root = document.getElementById('app') as HTMLElement;
const app = (
  <BrowserRouter>
    <App />
  </BrowserRouter>
);

loadPage(routePath(location.pathname)).then(
  () =>
    root.hasChildNodes() ? startTransition(() => void hydrateRoot(root, app)) : createRoot(root).render(app),
  // The prerendered page stays, with plain links and working widgets.
  (error: unknown) => console.error(error),
);
