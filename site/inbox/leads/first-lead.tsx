import { CodeBlock } from '../../web/components/code-block';
import { scriptAddress } from '../../web/embed-builder/snippets';
import { MakeForm } from '../forms/make-form';
import { useSession } from '../session';

export function FirstLead() {
  const { publicUrl, partner } = useSession();
  const script = scriptAddress(publicUrl, { partner: partner?.id });
  const field = partner ? ` -d partner=${partner.id}` : '';
  return (
    <section className="card stack">
      <h2>No leads yet</h2>
      <p>
        Make a form, open its link and fill it in. The lead appears here within seconds.{' '}
        {partner && (
          <>
            <a href="#look">Look</a> gives it your name and colour.
          </>
        )}
      </p>
      <div className="actions">
        <MakeForm />
      </div>
      <CodeBlock label="Or paste this into any page">
        {`<script src="${script}" async></script>\n<aura-lead-form mode="dialog" label="Request Demo"></aura-lead-form>`}
      </CodeBlock>
      <CodeBlock label="Or from a terminal">
        {`curl ${publicUrl}/api/leads -d kind=contact -d name=Test -d email=first@company.example -d message=Hello${field}`}
      </CodeBlock>
      <p>
        The <a href="/docs">manual</a> shows how to add fields, change the language and use the npm package.
      </p>
    </section>
  );
}
