import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import '../web/styles/base.css';
import '../web/components/code-block.css';
import '../web/components/logo.css';
import '../web/components/side-panel.css';
import { queries } from './api';
import { Inbox } from './inbox';
import './inbox.css';
import './sign-in.css';
import './destinations/destinations.css';
import './components/layout.css';
import './components/buttons.css';
import './components/fields.css';
import './components/status.css';
import './components/callout.css';
import './components/facts.css';
import './components/drawer.css';
import './components/rows.css';
import './import/import.css';
import './editing/editing.css';
import './forms/forms.css';
import './funnel/funnel.css';
import './look/look.css';
import './partners/refusals.css';
import './leads/leads.css';
import './leads/lead-table.css';
import './leads/lead-drawer.css';
import './leads/overview.css';

createRoot(document.getElementById('app') as HTMLElement).render(
  <QueryClientProvider client={queries}>
    <Inbox />
  </QueryClientProvider>,
);
