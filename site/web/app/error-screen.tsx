import { Component, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { Message } from '../components/message';
import { NoConnection, reachSite } from './connection';
import { forgetFailedPages, loadPage } from './page-cache';
import { useNavigationEffects } from './use-navigation-effects';

const FAULTS = {
  application: { title: 'Unexpected Application Error!', description: 'This page could not be loaded.' },
  offline: {
    title: 'You are offline',
    description: 'This page will open as soon as you are connected again.',
  },
  unreachable: {
    title: 'No connection',
    description: 'You may be offline, or our site is not answering. Check your connection, and try again.',
  },
};
type Fault = keyof typeof FAULTS;

function faultOf(error: unknown): Fault {
  if (!(error instanceof NoConnection)) return 'application';
  return navigator.onLine ? 'unreachable' : 'offline';
}

function Failure({ path, fault, onLoaded }: { path: string; fault: Fault; onLoaded: () => void }) {
  const meta = FAULTS[fault];
  const navigate = useNavigate();
  const [status, setStatus] = useState('');
  useNavigationEffects(path, meta);

  async function retry() {
    const address = location.href;
    setStatus('Trying again...');
    forgetFailedPages();
    try {
      await loadPage(path);
      onLoaded();
    } catch {
      // If the site answers and the page's code still fails, a new release has replaced it or the browser remembers
      // the failure. Only a reload helps then.
      await reachSite().then(
        () => location.href === address && location.reload(),
        () => setStatus('There is still no connection.'),
      );
    }
  }

  const onOnline = useEffectEvent(() => void retry());
  useEffect(() => {
    addEventListener('online', onOnline);
    return () => {
      removeEventListener('online', onOnline);
      forgetFailedPages();
    };
  }, []);

  return (
    <Message title={meta.title} text={meta.description}>
      <button type="button" className="button" onClick={() => void retry()}>
        Try again
      </button>
      {fault === 'application' ? (
        <Link className="button outline" to="/">
          Return to Home
        </Link>
      ) : (
        // The page before is already loaded, which the home page may not be.
        <button type="button" className="button outline" onClick={() => void navigate(-1)}>
          Go back
        </button>
      )}
      <p className="retry-status fine" role="status">
        {status}
      </p>
    </Message>
  );
}

interface Props {
  path: string;
  children: ReactNode;
}

interface State {
  path: string;
  fault?: Fault;
}

/** Catches a page that could not be fetched or rendered. Moving to another path clears it. */
export class ErrorScreen extends Component<Props, State> {
  override state: State = { path: this.props.path };

  static getDerivedStateFromError = (error: unknown) => ({ fault: faultOf(error) });

  static getDerivedStateFromProps = ({ path }: Props, state: State) =>
    path === state.path ? null : { fault: undefined, path };

  override render() {
    const { path, children } = this.props;
    const { fault } = this.state;
    if (!fault) return children;
    return (
      <Failure key={path} path={path} fault={fault} onLoaded={() => this.setState({ fault: undefined })} />
    );
  }
}
