import { startHubSpot } from '../fakes/hubspot';

/** HubSpot's address has a default, so a test that names no fake would otherwise call the real service. */
export default async function setup() {
  const hubspot = await startHubSpot();
  Object.assign(process.env, hubspot.env);
  return () => hubspot.close();
}
