import { CodeBlock } from '../../components/code-block';
import { useSession } from '../session';

export function FirstLead() {
  const { publicUrl } = useSession();
  const sample = { kind: 'newsletter', email: 'first@company.example' };
  return (
    <section className="card stack">
      <h2>No leads yet</h2>
      <p>
        Send one from the <a href="/contact">contact page</a>, or paste this into any page and fill the form
        in. It appears here within seconds.
      </p>
      <CodeBlock label="HTML">
        {`<script src="${publicUrl}/widgets/aura.js" async></script>\n<aura-lead-form mode="dialog" label="Request Demo"></aura-lead-form>`}
      </CodeBlock>
      <CodeBlock label="Or from a terminal">
        {`curl ${publicUrl}/api/leads ${Object.entries(sample)
          .map((field) => `-d ${field.join('=')}`)
          .join(' ')}`}
      </CodeBlock>
    </section>
  );
}
