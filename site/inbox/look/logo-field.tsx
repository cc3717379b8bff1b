import { useState } from 'react';
import { Note } from '../../web/embed-builder/setting-field';
import { api, useChange } from '../api';

/** The logo is a file, so it is stored as soon as it is chosen. */
export function LogoField({ partner }: { partner: string }) {
  const [changedAt, setChangedAt] = useState(Date.now);
  const [hasLogo, setHasLogo] = useState(false);
  const { logo } = api.partners[':id'];
  const request = { param: { id: partner } };
  const change = useChange(async (file: File | null) => {
    await (file ? logo.$put(request, { init: { body: file } }) : logo.$delete(request));
    setChangedAt(Date.now());
  });
  const outcome = change.isSuccess && `The logo is ${change.variables ? 'saved' : 'removed'}.`;

  return (
    <div className="setting">
      <label htmlFor="logo">Logo</label>
      <div className="logo-field">
        <img
          key={changedAt}
          src={`/api/partners/${partner}/logo?${changedAt}`}
          alt="The logo"
          hidden={!hasLogo}
          onLoad={() => setHasLogo(true)}
          onError={() => setHasLogo(false)}
        />
        <span className="button outline">
          <span aria-hidden="true">{hasLogo ? 'Replace' : 'Choose a file'}</span>
          <input
            id="logo"
            type="file"
            accept="image/png,image/jpeg,image/webp"
            aria-describedby="logo-note"
            onChange={({ target }) => {
              if (target.files?.[0]) change.mutate(target.files[0]);
              // Otherwise the same file could not be chosen again.
              target.value = '';
            }}
          />
        </span>
        {hasLogo && (
          <button
            type="button"
            className="text-button"
            aria-label="Remove the logo"
            onClick={() => change.mutate(null)}
          >
            Remove
          </button>
        )}
      </div>
      <div role="status">
        <Note
          id="logo-note"
          error={change.error?.message}
          hint={outcome || 'It heads each form’s own page. A PNG, JPEG or WebP of up to 200 kB.'}
        />
      </div>
    </div>
  );
}
