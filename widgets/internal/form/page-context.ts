import { CLICK_ID_KEYS, UTM_KEYS, type LeadContext } from '../../shared/lead/fields';
import { currentAddress, firstAddress, keepVisit, pageOf, paramsIn, withoutQuery } from '../host-page/visit';

/** The parameters of the current address or, if client-side navigation has dropped them, of the first one. */
const latest = (keys: readonly string[]) => paramsIn(currentAddress(), keys) ?? paramsIn(firstAddress, keys);

/** Returns the page, the landing page, the referrer and the campaign that a lead comes from. */
export function pageContext(attribution: string): LeadContext {
  const { landingPage, referrer, campaign } = keepVisit(attribution) ?? {
    landingPage: withoutQuery(firstAddress),
    referrer: withoutQuery(pageOf().referrer),
    campaign: { ...latest(UTM_KEYS), ...latest(CLICK_ID_KEYS) },
  };
  return { page: withoutQuery(currentAddress()), landingPage, ...(referrer && { referrer }), ...campaign };
}
