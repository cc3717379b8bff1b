import { CLICK_ID_KEYS, UTM_KEYS, type LeadContext } from '../../shared/lead/fields';
import { pageAddress } from '../../shared/page-address';
import { arrival, currentAddress, firstAddress, keepVisit, paramsIn } from '../host-page/visit';

/** The parameters of the current address or, if client-side navigation has dropped them, of the first one. */
const latest = (keys: readonly string[]) => paramsIn(currentAddress(), keys) ?? paramsIn(firstAddress, keys);

/** Returns the page, the landing page, the referrer and the campaign that a lead comes from. */
export function pageContext(attribution: string): LeadContext {
  const { landingPage, referrer, campaign } = keepVisit(attribution) ?? {
    ...arrival(),
    campaign: { ...latest(UTM_KEYS), ...latest(CLICK_ID_KEYS) },
  };
  return { page: pageAddress(currentAddress()), landingPage, ...(referrer && { referrer }), ...campaign };
}
