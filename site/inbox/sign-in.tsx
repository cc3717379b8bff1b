import { Logo } from '../web/components/logo';
import { Cover } from '../web/diagrams/cover';
import { api, useChange } from './api';
import { Callout, Failure } from './components/callout';
import { onSubmit, textIn } from './components/form-data';
import { TextField } from './components/text-field';

export function SignIn() {
  const signIn = useChange((token: string) => api.session.$post({ json: { token } }));
  return (
    <main className="sign-in">
      <form
        className="stack"
        method="post"
        onSubmit={onSubmit((data) => signIn.mutate(textIn(data, 'token')))}
      >
        <a href="/">
          <Logo />
        </a>
        <h1>Sign in to the inbox</h1>
        {new URLSearchParams(location.search).has('lead') && <p>The lead opens as soon as you are in.</p>}
        <TextField
          label="Key or token"
          name="token"
          type="password"
          autoComplete="current-password"
          required
          hint="Ask whoever runs this inbox for one. If that is you, your token is AURA_ADMIN_TOKEN, or the file admin-token in the data folder."
        />
        {signIn.error?.status === 401 ? (
          <Callout tone="bad">
            {signIn.error.errors.token ?? 'That does not open this inbox. Check that you copied all of it.'}
          </Callout>
        ) : (
          <Failure error={signIn.error} />
        )}
        <button type="submit" className="button" disabled={signIn.isPending}>
          Sign in
        </button>
      </form>
      <div className="on-console">
        <Cover motif="converge" label="form > disk > sheet" seed="inbox" />
      </div>
    </main>
  );
}
