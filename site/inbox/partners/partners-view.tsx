import { useState } from 'react';
import type { Partner, PartnerToken } from '../../server/features/partners/partner-schemas';
import { CodeBlock } from '../../web/components/code-block';
import { linkTo } from '../address';
import { api, parseResponse, useChange } from '../api';
import { Callout, Failure } from '../components/callout';
import { ConfirmButton } from '../components/confirm-button';
import { Drawer } from '../components/drawer';
import { Facts } from '../components/facts';
import { LoadState } from '../components/load-state';
import { Status } from '../components/status';
import { MakeForm } from '../forms/make-form';
import { SeenOn } from '../funnel/embed-health';
import { useSession } from '../session';
import { readableAddress } from '../wording';
import { PartnerForm } from './partner-form';
import { lookPath, usePartnersQuery } from './partner-list';
import { Refusals } from './refusals';

interface PartnerCardProps {
  partner: Partner;
  onEdit: () => void;
  onToken: (token: PartnerToken) => void;
}

function PartnerCard({ partner, onEdit, onToken }: PartnerCardProps) {
  const { id, name, origins, disabled } = partner;
  const setDisabled = useChange((next: boolean) =>
    api.partners[':id'].$patch({ param: { id }, json: { disabled: next } }),
  );
  const replaceToken = useChange(async () =>
    onToken(await parseResponse(api.partners[':id'].token.$post({ param: { id } }))),
  );
  return (
    <section className="card stack" aria-label={name}>
      <div className="card-top">
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <Status tone={disabled ? 'plain' : 'good'}>{disabled ? 'Disabled' : 'Active'}</Status>
      </div>
      <Facts
        items={[
          ['Partner id', id],
          ['Sites', origins.map(readableAddress).join('\n') || 'Any'],
          ['Seen on', <SeenOn key={id} partner={id} />],
        ]}
      />
      <div className="actions">
        <button type="button" className="button outline small" onClick={onEdit}>
          Edit
        </button>
        <a className="button outline small" {...linkTo(lookPath(id))}>
          Change the look
        </a>
        <MakeForm partner={id} className="button outline small" />
        <ConfirmButton
          warning="The old token and all their colleagues’ keys stop working at once. Their forms go on working."
          onConfirm={() => replaceToken.mutate()}
        >
          Replace token
        </ConfirmButton>
        {disabled ? (
          <button type="button" className="button outline small" onClick={() => setDisabled.mutate(false)}>
            Enable
          </button>
        ) : (
          <ConfirmButton
            warning="Their forms will fail and they cannot sign in. Their leads are kept."
            onConfirm={() => setDisabled.mutate(true)}
          >
            Disable
          </ConfirmButton>
        )}
      </div>
      <Failure error={setDisabled.error ?? replaceToken.error} />
    </section>
  );
}

export function PartnersView() {
  const partners = usePartnersQuery();
  const { publicUrl } = useSession();
  const [form, setForm] = useState<{ partner?: Partner }>();
  const [issued, setIssued] = useState<PartnerToken>();
  return (
    <>
      <div>
        <h1>Partners</h1>
        <p className="lede">
          Each embeds the widgets under their own name, and signs in here to see their own leads.
        </p>
      </div>
      <Refusals />
      <div className="actions">
        <button type="button" className="button" onClick={() => setForm({})}>
          Add a partner
        </button>
      </div>
      <LoadState query={partners} what="The partners" />
      {partners.data?.partners.map((partner) => (
        <PartnerCard
          key={partner.id}
          partner={partner}
          onEdit={() => setForm({ partner })}
          onToken={setIssued}
        />
      ))}
      {form && <PartnerForm {...form} onClose={() => setForm(undefined)} onToken={setIssued} />}
      {issued && !form && (
        <Drawer title={`The token of ${issued.id}`} onClose={() => setIssued(undefined)}>
          <Callout tone="good">Pass this on now: it is not shown again.</Callout>
          <CodeBlock label="Token">{issued.token}</CodeBlock>
          <p>{`They sign in with it at ${publicUrl}/inbox. Their snippet needs only the id, ${issued.id}, and their manual is at ${publicUrl}/docs.`}</p>
        </Drawer>
      )}
    </>
  );
}
