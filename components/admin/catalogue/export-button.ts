import { html, type TemplateResult } from 'lit';
import { icon, withQuery, type AdminPage } from '../kit/index.ts';

/** Saves a CSV answer with its headings in the page's language. */
export function exportButton(
  page: AdminPage,
  label: string,
  path: string,
  query: Record<string, string> = {},
): TemplateResult {
  const name = `${page.partner}-${path.slice(path.lastIndexOf('/') + 1)}`;
  const address = withQuery(path, { ...query, lang: page.language });
  const save = (): unknown => page.act(() => page.api.download(address, name));
  return html`<button type="button" class="button" ?disabled=${page.isBusy} @click=${save}>
    ${icon('download')}${label}
  </button>`;
}
