import { html } from 'lit';
import { refuse } from '../../../party/platform/rules/result.ts';
import type { Endpoint, SecretEndpoint } from '../../../party/webhooks/protocol.ts';
import { EVENT_TYPES, MAX_URL_LENGTH } from '../../../party/webhooks/rules/terms.ts';
import { field, options, type AdminPage } from '../kit/index.ts';
import type { Question } from '../kit/prompt.ts';
import type { Strings } from './strings.ts';

type Page = AdminPage<Strings>;

export const endpointPath = (page: Page, ...rest: string[]): string =>
  page.path('webhooks', 'endpoints', ...rest);

function form({ t }: Page, endpoint?: Endpoint): unknown {
  const url = html`<input
    name="url"
    type="url"
    required
    autocomplete="off"
    maxlength=${MAX_URL_LENGTH}
    placeholder="https://"
    value=${endpoint?.url ?? ''}
  />`;
  return html`${field(t.url, url, t.urlHint)}
    <fieldset>
      <legend>${t.events}</legend>
      ${EVENT_TYPES.map(
        (type) =>
          html`<label class="check">
            <input
              type="checkbox"
              name="events"
              value=${type}
              ?checked=${endpoint?.events.includes(type) ?? true}
            />
            <span>${t.types[type]}<code class="muted">${type}</code></span>
          </label>`,
      )}
    </fieldset>`;
}

/** Adds an endpoint, or edits the one given. */
export function saving<Saved>(page: Page, endpoint?: Endpoint): Question<Saved> {
  const { t, api, kit } = page;
  return {
    title: endpoint ? t.editTitle : t.add,
    action: kit.save,
    done: endpoint ? kit.saved : t.added,
    reason: endpoint ? 'optional' : 'none',
    fields: () => form(page, endpoint),
    async run({ reason, values: { url }, form }) {
      const body = { reason, url, events: form.getAll('events') };
      if (body.events.length === 0) return refuse('no_events', 'Choose an event.');
      return endpoint
        ? api.send('PATCH', endpointPath(page, endpoint.id), body)
        : api.post(endpointPath(page), body);
    },
  };
}

export const pausing = (page: Page, { id }: Endpoint): Question<Endpoint> => ({
  title: page.t.pauseTitle,
  text: page.t.pauseText,
  action: page.t.pause,
  done: page.t.paused,
  reason: 'optional',
  run: ({ reason }) => page.api.send('PATCH', endpointPath(page, id), { reason, status: 'paused' }),
});

export const rotating = (page: Page, { id }: Endpoint): Question<SecretEndpoint> => ({
  title: page.t.rotate,
  text: page.t.rotateText,
  action: page.t.rotate,
  fields: () =>
    field(
      page.t.overlap,
      html`<select name="hours">
        ${options(page.t.overlaps, '24')}
      </select>`,
    ),
  run: ({ reason, values }) =>
    page.api.post(endpointPath(page, id, 'rotate'), { reason, overlapHours: Number(values.hours) }),
});

export const removing = (page: Page, { id, url }: Endpoint): Question<Endpoint> => ({
  title: page.t.removeTitle,
  text: html`<code>${url}</code>
    <p>${page.t.removeText}</p>`,
  action: page.t.remove,
  done: page.t.removed,
  isDangerous: true,
  run: ({ reason }) => page.api.send('DELETE', endpointPath(page, id), { reason }),
});
