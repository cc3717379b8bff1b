import { commonAttributes } from '../../../widgets/components/catalogue';
import { embedBuilder } from '../content/embed-builder';
import { ADDRESSES } from './common-mistakes';
import { TEXT_PREFIX, type Design } from './design';

const { advice } = embedBuilder;

/** What still shows the vendor, or is missing, under a partner's own brand. */
function brandAdvice(design: Design): Partial<Design> {
  const has = (name: string) => Boolean(design[name]?.trim());
  if (!has('brand')) {
    const namesBrand = Object.entries(design).some(
      ([name, text]) => name.startsWith(TEXT_PREFIX) && text.includes('{brand}'),
    );
    const linksToVendor = has('partner') && !(has('privacy-url') && has('terms-url'));
    return { brand: namesBrand ? advice.emptyBrand : linksToVendor ? advice.vendorLinks : undefined };
  }
  return {
    'agent-name': has('agent-name') ? undefined : advice.agent(commonAttributes.agentName.fallback),
    'privacy-url': has('privacy-url') ? undefined : advice.noLink,
    'terms-url': has('terms-url') ? undefined : advice.noLink,
  };
}

/** By setting, what the partner may have overlooked. With `isHosted`, the design also shows on a page of ours. */
export function adviceFor(design: Design, { isHosted = false, isUnknown = false }): Partial<Design> {
  const paths = ADDRESSES.filter(
    (name) => isHosted && design.partner && /^\s*\/(?!\/)/.test(design[name] ?? ''),
  );
  return {
    ...brandAdvice(design),
    ...Object.fromEntries(paths.map((name) => [name, advice.path])),
    partner: isUnknown ? advice.unknownPartner : undefined,
  };
}
