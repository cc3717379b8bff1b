/** Adds and edits destinations for whoever is signed in: their permissions first, then the type's own checks. */
import type { Context } from 'hono';
import { mergeSettings, readSettings } from '../../destinations/destination-settings';
import type { DestinationType } from '../../destinations/destination-type';
import { newSecret, replaceSecret, type SigningSecrets } from '../../destinations/signing-secrets';
import type { SignedInEnv } from '../../http/context';
import { checkFixedFields } from '../../http/fixed-fields';
import { Problem } from '../../http/problem';
import type { StoredDestination } from './destination-row';
import {
  DestinationChange,
  type Destination,
  type DestinationOptions,
  type NewDestination,
} from './destination-schemas';
import { destinationStore } from './destination-store';
import type { Outbox } from './outbox';

/** Each destination costs one request for every lead, so a partner's number of them is limited. */
export const DESTINATIONS_PER_PARTNER = 20;

const PASSING = [
  'health',
  'backlog',
  'behindMinutes',
  'failed',
  'lastSuccessAt',
  'lastError',
  'nextAttemptAt',
];

type Request = Context<SignedInEnv>;

function checkAllPartners({ var: { viewer } }: Request, owner: string | null, allPartners?: boolean) {
  if (allPartners && viewer.partner) throw new Problem(403, "Only the operator gets every partner's leads.");
  if (allPartners && owner)
    throw Problem.invalid({ allPartners: "A partner's destination gets only that partner's leads." });
}

function checkMaySetUp({ var: { viewer } }: Request, { operatorOnlyReason }: DestinationType) {
  if (viewer.partner && operatorOnlyReason) throw new Problem(403, operatorOnlyReason);
}

/** Refuses the options that a type cannot have. Returns the `kinds` to store. */
function checkOptions({ mailsVisitors, onlyKinds }: DestinationType, options: DestinationOptions) {
  const { kinds, includeEarlier, allPartners, partner } = options;
  const errors: Record<string, string> = {};
  if (mailsVisitors && includeEarlier) errors.includeEarlier = 'Earlier visitors get no mail.';
  for (const [name, isGiven] of Object.entries({ allPartners, partner }))
    if (mailsVisitors && isGiven) errors[name] = "Partners' visitors get no mail from the operator.";
  if (onlyKinds && kinds?.some((kind) => !onlyKinds.includes(kind)))
    errors.kinds = `It takes only ${onlyKinds.join(' and ')}.`;
  if (Object.keys(errors).length > 0) throw Problem.invalid(errors);
  return kinds === null ? (onlyKinds ?? null) : kinds;
}

/** Who owns a new destination: the partner who adds it, or the partner whom the operator names, or the operator. */
export async function ownerOfNew(c: Request, { partner: named, allPartners }: DestinationOptions) {
  const { viewer, scope } = c.var;
  const destinations = destinationStore(scope);
  checkAllPartners(c, named ?? null, allPartners);
  if (!viewer.partner) {
    if (named && !(await destinations.isPossibleOwner(named)))
      throw Problem.invalid({ partner: 'No partner has this id.' });
    return named ?? null;
  }
  if (named && named !== viewer.partner.id)
    throw new Problem(403, 'A partner adds only their own destinations.');
  if ((await destinations.list()).length >= DESTINATIONS_PER_PARTNER)
    throw new Problem(409, `A partner may add ${DESTINATIONS_PER_PARTNER} destinations. Remove one first.`);
  return viewer.partner.id;
}

export function destinationEditor(outbox: Outbox) {
  const { types, services, box, timing } = outbox;
  /** Undefined if it was encrypted with another key. */
  const configOf = ({ id, sealedConfig }: StoredDestination) =>
    box.open(id, sealedConfig) as (Record<string, unknown> & SigningSecrets) | undefined;

  async function add(c: Request, body: NewDestination) {
    const owner = await ownerOfNew(c, body);
    const typeName = typeof body.type === 'string' ? body.type : '';
    const type = types.get(typeName);
    if (!type?.settings) {
      const known = [...types].filter(([, { settings }]) => settings).map(([name]) => name);
      throw Problem.invalid({ type: `Use one of ${known.join(', ')}. Excel is connected from the inbox.` });
    }
    checkMaySetUp(c, type);
    const kinds = checkOptions(type, body);
    const notSetUp = type.checkSettings?.(services.settings);
    if (notSetUp) throw Problem.invalid({ type: type.notSetUpReason ?? notSetUp.message });

    const secret = type.hasSigningSecret ? newSecret() : undefined;
    const config = { ...(await readSettings(type, body, services)), secret };
    const { name, includeEarlier, allPartners } = body;
    const id = await outbox.add({ type: typeName, config, name, kinds, includeEarlier, allPartners, owner });
    return { id, type: typeName, secret };
  }

  async function change(c: Request, destination: Destination, body: DestinationChange) {
    const { id, partner } = destination;
    checkAllPartners(c, partner, body.allPartners);
    const destinations = destinationStore(c.var.scope);
    const type = types.get(destination.type);
    const settings = Object.keys(type?.settings ?? {});
    const changeable = [...Object.keys(DestinationChange.shape), ...settings];
    checkFixedFields(body, destination, { changeable, passing: PASSING });
    const changes = { ...body, kinds: type ? checkOptions(type, body) : body.kinds };
    if (!type || settings.every((name) => body[name] === undefined)) return destinations.change(id, changes);

    checkMaySetUp(c, type);
    const given = await readSettings(type, body, services, { isEdit: true });
    // The merge runs in the store's transaction, so that an edit beside it cannot carry a secret to a new origin.
    return destinations.change(id, changes, (stored) => {
      const config = configOf(stored);
      const { values, hasNewAddress } = mergeSettings(type, config ?? {}, given);
      const signing = type.hasSigningSecret && {
        secret: config?.secret ?? newSecret(),
        oldSecrets: config?.oldSecrets,
      };
      const kept = Object.fromEntries((type.keptOnEdit ?? []).map((key) => [key, config?.[key]]));
      return { sealedConfig: box.seal(id, { ...kept, ...values, ...signing }), hasNewAddress };
    });
  }

  /** Resolves with the new signing secret. */
  async function renewSecret(c: Request, { id, type }: Destination) {
    if (!types.get(type)?.hasSigningSecret) throw new Problem(409, 'Only a webhook has a signing secret.');
    const secret = newSecret();
    await destinationStore(c.var.scope).replaceConfig(id, (stored) => {
      const config = configOf(stored);
      if (!config)
        throw new Problem(409, 'Its settings cannot be read. Edit it, and enter them again first.');
      return box.seal(id, { ...config, ...replaceSecret(config, secret, timing.secretOverlap) });
    });
    return secret;
  }

  return { add, change, renewSecret };
}
