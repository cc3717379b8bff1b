import { CodeBlock } from '../../web/components/code-block';
import { scriptAddress } from '../../web/embed-builder/snippets';
import { navigate, useAddress } from '../address';
import { LoadState } from '../components/load-state';
import { lookPath, PartnerOptions, usePartnersQuery } from '../partners/partner-list';
import { useSession } from '../session';
import { PartnerLook } from './partner-look';

/** A partner's stored settings. The operator chooses whose. */
export function LookView() {
  const { partner: own, publicUrl } = useSession();
  const query = usePartnersQuery();
  const partners = query.data?.partners ?? [];
  const wanted = new URLSearchParams(useAddress('search')).get('look');
  const partner = own ?? partners.find(({ id }) => id === wanted) ?? partners[0];
  return (
    <>
      <div className="look-top">
        <div>
          <div className="look-title">
            <h1>Look</h1>
            {!own && partner && (
              <select
                aria-label="Partner"
                value={partner.id}
                onChange={({ target }) => navigate(lookPath(target.value), { replace: true })}
              >
                <PartnerOptions partners={partners} />
              </select>
            )}
          </div>
          <p className="lede">
            {`Set ${own ? 'your' : 'a partner’s'} brand once, and every form and widget follows.`}{' '}
            {partner && (
              <>
                Then <a href="#forms">make a form</a> with your own fields.
              </>
            )}
          </p>
        </div>
        {partner && (
          <CodeBlock label="One line for every page">
            {`<script src="${scriptAddress(publicUrl, { partner: partner.id })}" async></script>`}
          </CodeBlock>
        )}
      </div>
      {!own && <LoadState query={query} what="The partners" />}
      {partner && <PartnerLook key={partner.id} partner={partner.id} />}
      {!partner && query.data && (
        <p className="card">
          A look belongs to a partner, and there is none yet. <a href="#partners">Add a partner</a> first.
        </p>
      )}
    </>
  );
}
