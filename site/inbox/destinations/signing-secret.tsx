import { CodeBlock } from '../../web/components/code-block';
import { Callout } from '../components/callout';

/** The panel replaces the control that had the focus, so the focus must move to it. */
const takeFocus = (panel: HTMLElement | null) => panel?.focus();

/** Brings the whole secret above it onto a phone's screen. */
const showInFull = (done: HTMLElement | null) => done?.scrollIntoView({ block: 'nearest' });

interface SigningSecretProps {
  secret: string;
  /** What has just happened. */
  news: string;
  onDone: () => void;
}

export const SigningSecret = ({ secret, news, onDone }: SigningSecretProps) => (
  <>
    <div ref={takeFocus} tabIndex={-1}>
      <Callout tone="good">{`${news} Give the receiver this secret now: it is not shown again.`}</Callout>
    </div>
    <CodeBlock label="Signing secret">{secret}</CodeBlock>
    <p className="fine">
      The manual has{' '}
      <a href="/docs/destinations#webhook" target="_blank">
        a receiver that checks the signature
      </a>
      .
    </p>
    {/* The second click of a double click on the last button must not close the only view of the secret. */}
    <button
      ref={showInFull}
      type="button"
      className="button"
      onClick={({ detail }) => detail < 2 && onDone()}
    >
      Done
    </button>
  </>
);
