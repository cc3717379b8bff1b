import {
  mayHaveArrived,
  type Delivery,
  type DeliveryContext,
  type DestinationType,
} from '../destination-type';
import { inboxLink } from '../lead-summary';
import { leadClient, type Org } from './client';
import { leadFields } from './lead-fields';
import { sessionFor } from './sign-in';

interface Config extends Org {
  /** The latest leads whose upsert got no reply. Salesforce may still be working on it, unseen by a read. */
  unanswered?: string[];
  /** Those of them that were then sent again with the assignment rules off. */
  withoutRules?: string[];
}

const MAX_UNANSWERED = 200;

type UpsertState = 'answered' | 'unanswered' | 'unanswered without rules';

function recordUpsert(context: DeliveryContext<Config>, id: string, state: UpsertState) {
  const listed = (ids: string[] = [], isIn: boolean) =>
    [...ids.filter((other) => other !== id), ...(isIn ? [id] : [])].slice(-MAX_UNANSWERED);
  return context.saveConfig({
    ...context.config,
    unanswered: listed(context.config.unanswered, state !== 'answered'),
    withoutRules: listed(context.config.withoutRules, state === 'unanswered without rules'),
  });
}

/** The assignment rules run on updates too, and must run exactly once: a second run can change the owner. */
async function sendLead(delivery: Delivery, context: DeliveryContext<Config>) {
  const { lead } = delivery;
  const fields = leadFields(lead, inboxLink(context.publicUrl, lead));
  const { find, upsert } = leadClient(lead.id, context, Object.values(fields));
  const recordAnswer = () => recordUpsert(context, lead.id, 'answered');
  const wasUnanswered = context.config.unanswered?.includes(lead.id);

  // A second upsert would undo what sales has changed, so a retry looks first.
  const found = mayHaveArrived(delivery) ? await find() : undefined;
  if (found) {
    // An earlier retry may have created it without the rules, and then failed.
    if (context.config.withoutRules?.includes(lead.id) && found.isWithCreator)
      await upsert({}, { assign: true });
  } else if (wasUnanswered) {
    // The first upsert may yet get there before this one, so the rules wait until the reply says which did.
    await recordUpsert(context, lead.id, 'unanswered without rules');
    const { isNew } = await upsert(fields, { assign: false });
    if (isNew) await upsert(fields, { assign: true });
  } else {
    await recordUpsert(context, lead.id, 'unanswered');
    await upsert(fields, { assign: true, onDeclined: recordAnswer });
  }
  await recordAnswer();
}

/** One Lead for each lead, upserted by our id. */
export const salesforce: DestinationType<Config> = {
  label: 'Salesforce',
  batchSize: 1,
  skipsResumesByDefault: true,
  keptOnEdit: ['unanswered', 'withoutRules'],
  guide: {
    summary:
      'One Lead for each lead, given to an owner by your assignment rules. Salesforce does not mail that owner.',
    steps: [
      'Check that your edition has the API. Essentials has none, and Professional needs an add-on.',
      'In Setup, open Object Manager, then Lead, and add a Text field of length 36 named `Aura_Lead_ID`. Tick Unique and External ID.',
      'Choose an integration user, and give it the permission set licence Salesforce API Integration. Let it read, create and edit Leads and that field, and give it View All on Lead.',
      'In External Client App Manager, create an app with OAuth, the scope `api` and the client credentials flow.',
      "In the app's policies, enable that flow too, and make it run as the integration user.",
      "Copy the consumer key and secret from the app's OAuth settings, and your address from My Domain.",
    ],
  },
  settings: {
    url: { kind: 'url', label: 'My Domain address', placeholder: 'https://acme.my.salesforce.com' },
    clientId: { kind: 'text', label: 'Consumer key' },
    clientSecret: { kind: 'text', label: 'Consumer secret', isSecret: true },
    idField: {
      kind: 'text',
      label: 'External ID field',
      placeholder: 'Aura_Lead_ID__c',
      hint: "The field's API name, which ends in __c.",
      check: (name) =>
        /^[a-z]\w*__c$/i.test(name)
          ? undefined
          : "Enter the field's API name, which ends in __c, not its label.",
    },
  },

  describe: ({ url }) => ({ target: new URL(url).origin }),

  async deliver(batch, context) {
    for (const delivery of batch) await sendLead(delivery, context);
  },

  async test(sample, context) {
    await sessionFor(context, { renew: true });
    await leadClient(sample.id, context, []).upsert(leadFields(sample, `${context.publicUrl}/inbox`), {
      assign: true,
    });
    return 'A Lead named Test Lead was added. You may delete it.';
  },
};
