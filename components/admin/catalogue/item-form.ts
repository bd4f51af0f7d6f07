import { html, nothing } from 'lit';
import type { ManagedItem } from '../../../party/catalogue/protocol.ts';
import { idFor } from '../../../party/catalogue/rules/item-id.ts';
import { ITEM_LIMITS, type Label } from '../../../party/catalogue/rules/item.ts';
import { refuse } from '../../../party/platform/rules/result.ts';
import { readCentavos } from '../../../party/spreadsheet/rules/number.ts';
import { field, options, valueOf, type AdminPage } from '../kit/index.ts';
import type { Question } from '../kit/prompt.ts';
import type { Strings } from './strings.ts';

const labelOf = (portuguese?: string, en?: string): Label | undefined =>
  portuguese || en ? { 'pt-BR': portuguese || (en ?? ''), en: en || undefined } : undefined;

const text = (name: string, most: number, value = ''): unknown =>
  html`<input
    name=${name}
    maxlength=${most}
    ?required=${name === 'name'}
    autocomplete="off"
    .value=${value}
  />`;

const count = (name: string, least: number, most: number, value?: number): unknown =>
  html`<input
    name=${name}
    type="number"
    min=${least}
    max=${most}
    required
    .value=${String(value ?? '')}
  />`;

const tick = (name: string, label: string, isOn: boolean): unknown =>
  html`<label class="check"
    ><input type="checkbox" name=${name} ?checked=${isOn} />${label}</label
  >`;

/** The dialog that edits an item, or creates one. */
export function itemForm(page: AdminPage<Strings>, item?: ManagedItem): Question<ManagedItem> {
  const { t } = page;
  let kind: string = item?.kind ?? 'gift-card';
  const choose = (event: Event): void => {
    kind = valueOf(event);
    page.requestUpdate();
  };
  const worth = item?.value ? (item.value / 100).toFixed(2).replace('.', ',') : '';
  return {
    title: item ? item.name['pt-BR'] : t.create,
    action: page.kit.save,
    done: page.kit.saved,
    reason: 'optional',
    fields: () => html`
      ${
        item
          ? nothing
          : field(
              t.kind,
              html`<select @change=${choose}>
                ${options(t.kinds, kind)}
              </select>`,
              t.kindHint,
            )
      }
      <div class="grid pairs">
        ${field(t.name, text('name', ITEM_LIMITS.name, item?.name['pt-BR']))}
        ${field(t.nameEn, text('nameEn', ITEM_LIMITS.name, item?.name.en))}
        ${field(t.priceInVira, count('price', 1, ITEM_LIMITS.price, item?.price))}
        ${field(t.value, html`<input name="value" inputmode="decimal" autocomplete="off" .value=${worth} />`)}
        ${kind === 'loyalty' ? field(t.stock, count('stock', 0, ITEM_LIMITS.stock, item?.stock)) : nothing}
      </div>
      ${field(t.description, text('about', ITEM_LIMITS.description, item?.description?.['pt-BR']))}
      ${field(t.descriptionEn, text('aboutEn', ITEM_LIMITS.description, item?.description?.en))}
      <div class="grid pairs">
        ${tick('listed', t.isListed, item?.listed ?? true)}
        ${tick('sample', t.isSample, item?.sample ?? false)}
      </div>
    `,
    async run({ values, form, reason }) {
      const id = item?.id ?? idFor(values.name ?? '');
      if (!id) return refuse('bad_name', 'No id can be made of this name.');
      const value = values.value ? (readCentavos(values.value) ?? 0) : undefined;
      if (value === 0 || (value ?? 0) > ITEM_LIMITS.centavos)
        return refuse('bad_value', 'Not an amount.');
      // Players may have taken some since the dialog opened, so a count that was left alone is not sent.
      const isRestocked = kind === 'loyalty' && Number(values.stock) !== item?.stock;
      return page.api.send('PUT', page.path('catalogue', 'items', id), {
        ...{ kind, value, reason, isNew: !item },
        name: labelOf(values.name, values.nameEn),
        description: labelOf(values.about, values.aboutEn),
        price: Number(values.price),
        stock: isRestocked ? Number(values.stock) : undefined,
        listed: form.has('listed'),
        sample: form.has('sample'),
      });
    },
  };
}
