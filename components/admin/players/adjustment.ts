import { html, nothing, type TemplateResult } from 'lit';
import type { Dossier } from '../../../party/moderation/protocol.ts';
import { ASSETS } from '../../../party/moderation/rules/assets.ts';
import { MAX_AMOUNT } from '../../../party/player/rules/wallet.ts';
import { field, options, valueOf, type AdminPage } from '../kit/index.ts';
import { assetNames } from './assets.ts';
import { nameOf } from './name.ts';
import type { Strings } from './strings.ts';

/** Only $VIRA asks for an origin, and asks anew for each direction, so none is redeemable by a slip. */
export function askToAdjust(page: AdminPage<Strings>, player: Dossier): void {
  const chosen = { asset: 'vira', sign: '1' };
  const choose = (name: keyof typeof chosen) => (event: Event) => {
    chosen[name] = valueOf(event);
    page.requestUpdate();
  };

  const fields = (): TemplateResult => {
    const { t, language } = page;
    const groups = Object.entries({ ...ASSETS, boxes: Object.keys(player.boxes) }).map(
      ([group, assets]) =>
        html`<optgroup label=${t.adjust.groups[group as keyof typeof t.adjust.groups]}>
          ${options(assetNames(assets, player, language), chosen.asset)}
        </optgroup>`,
    );
    const signs = options({ '1': t.adjust.give, '-1': t.adjust.take }, chosen.sign);
    return html`${field(
        t.asset,
        html`<select name="asset" @change=${choose('asset')}>
          ${groups}
        </select>`,
      )}
      <div class="grid">
        ${field(
          t.adjust.direction,
          html`<select name="sign" @change=${choose('sign')}>
            ${signs}
          </select>`,
        )}
        ${field(t.adjust.amount, html`<input name="amount" type="number" min="1" max=${MAX_AMOUNT} required />`)}
      </div>
      ${chosen.asset === 'vira' ? originField(t, chosen.sign === '1') : nothing}`;
  };

  const { action, text, done } = page.t.adjust;
  void page.ask({
    title: `${action}: ${nameOf(player, page.language)}`,
    text,
    action,
    done,
    fields,
    run: ({ reason, values }) =>
      page.api.post(page.path('players', player.playerId, 'adjustments'), {
        asset: values.asset,
        amount: Number(values.sign) * Number(values.amount),
        origin: values.origin || undefined,
        reason,
      }),
  });
}

function originField(t: Strings, isCredit: boolean): TemplateResult {
  if (isCredit) {
    return html`<label class="check">
      <input type="checkbox" name="origin" value="earned" />${t.adjust.redeemable}
    </label>`;
  }
  const origins = options({ '': t.adjust.anyOrigin, ...t.origins });
  return field(
    t.adjust.takeFrom,
    html`<select name="origin">
      ${origins}
    </select>`,
  );
}
