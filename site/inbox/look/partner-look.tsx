import type { WidgetSettings } from '../../server/features/partners/widget-settings';
import { designOf, settingsOf, type Design } from '../../web/embed-builder/design';
import { api, useApi } from '../api';
import { LoadState } from '../components/load-state';
import { STORED_REFRESH_MS, StoredEditor } from '../editing/stored-editor';
import { ifMatch, versionOf, type Version } from '../editing/version';
import { LogoField } from './logo-field';

export function PartnerLook({ partner }: { partner: string }) {
  const id = `look/${partner}`;
  const { widgets } = api.partners[':id'];
  const param = { id: partner };
  const designOfLook = (look: WidgetSettings) => designOf({ ...look, partner });
  const load = () => versionOf(widgets.$get({ param }), designOfLook);
  const store = (design: Design, replaced: Version<WidgetSettings>) =>
    versionOf(
      widgets.$put({ param, json: settingsOf(design, replaced.stored) as WidgetSettings }, ifMatch(replaced)),
      designOfLook,
    );
  const query = useApi([id], load, STORED_REFRESH_MS);
  return (
    <>
      <LoadState query={query} what="The look" />
      {query.data && (
        <StoredEditor
          subject="look"
          {...{ id, load, store }}
          saved={query.data}
          extras={() => ({ brand: <LogoField partner={partner} /> })}
        />
      )}
    </>
  );
}
