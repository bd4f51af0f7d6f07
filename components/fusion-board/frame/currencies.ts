import { html, type TemplateResult } from 'lit';
import { energyAt } from '../../../party/fusion/rules/energy/energy.ts';
import type { Me } from '../../../party/player/protocol.ts';
import type { Locale } from '../../core/locale.ts';
import '../countdown.ts';
import type { Game } from '../game.ts';
import { nameOf } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import './counter.ts';
import type { strings } from './strings.ts';

type Words = Locale<(typeof strings)['en']>;

/** Energy, with the wait for its next unit, then gold and gems, which lead to the store. */
export function currencies(
  game: Game,
  { balances, energy: meter }: Me,
  words: Words,
): TemplateResult {
  const { energy, nextAt } = energyAt(balances.energy, meter, game.now());
  const label = (asset: string, amount: number): string =>
    `${nameOf(asset, words)}: ${words.number(amount)}`;
  const amount = (asset: string, value: number): TemplateResult =>
    html`${pictureOf(asset)}<fusion-counter .value=${value}></fusion-counter>`;
  const wait = html`<span class="visually-hidden">${words.t.nextIn}</span>
    <fusion-countdown
      .until=${nextAt}
      .game=${game}
      @elapsed=${() => game.game.requestUpdate()}
    ></fusion-countdown>`;
  const openEnergy = (): void => {
    game.track('home_feature_click', { feature: 'energy' });
    game.gate.pass(() => game.showEnergy());
  };
  const openStore = (section: 'gold' | 'gems'): void => {
    game.track('home_feature_click', { feature: section });
    game.go('store', { section });
  };
  return html`<button class="purse energy" @click=${openEnergy}>
      <span class="visually-hidden">${`${nameOf('energy', words)}:`}</span>
      ${amount('energy', energy)}
      <small ?hidden=${nextAt === null && energy < meter.cap}>
        ${nextAt === null ? words.t.full : wait}
      </small>
    </button>
    ${(['gold', 'gems'] as const).map(
      (asset) =>
        html`<button
          class="purse"
          aria-label=${label(asset, balances[asset])}
          @click=${() => openStore(asset)}
        >
          ${amount(asset, balances[asset])}
        </button>`,
    )}`;
}
