import { html, type TemplateResult } from 'lit';
import type { Language } from '../core/locale.ts';
import { field, formValues } from './kit/fields.ts';
import { loadingState, problemState } from './kit/states.ts';
import { explain, kitStrings } from './kit/strings.ts';
import type { Session } from './session.ts';
import { frameStrings } from './strings.ts';

/** The form; or, while a stored token is being checked again, how that is going. */
export function signInView(session: Session, language: Language): TemplateResult {
  const [t, kit] = [frameStrings[language], kitStrings[language]];
  const { problem } = session;
  if (session.isResuming) {
    if (!problem) return loadingState(kit.loading);
    const retry = { label: kit.retry, run: () => session.resume() };
    return html`${problemState(explain(problem, language), problem.code, retry)}
      <button class="button quiet" @click=${() => session.signOut()}>${t.signOut}</button>`;
  }
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    void session.signIn(formValues(new FormData(event.target as HTMLFormElement)).token ?? '');
  };
  const input = html`<input
    name="token"
    type="password"
    required
    autocomplete="current-password"
  />`;
  return html`<form class="stack" @submit=${submit}>
    <h1>${t.signInTitle}</h1>
    ${field(t.token, input, t.tokenHint, problem && explain(problem, language))}
    <button class="button primary" ?disabled=${session.isChecking}>${t.signIn}</button>
  </form>`;
}
