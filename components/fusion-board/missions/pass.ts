import { html, nothing, type TemplateResult } from 'lit';
import type { PassView } from '../../../party/pass/rules/view.ts';
import type { PassTheme } from '../../account/pass/reward.ts';
import { SCREENS } from '../../account/screens.ts';
import type { Game } from '../game.ts';
import { nameOf, price } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import type { Words } from './strings.ts';

export const passWords: PassTheme['words'] = {
  key: 'fusion.pass',
  'pt-BR': {
    tracks: { free: 'Trilha grátis', paid: 'Trilha VIP' },
    statuses: { ahead: 'ainda não alcançado', reserved: 'exige o VIP', claimed: 'coletado' },
    unlock: 'Liberar VIP',
    unlocked: 'Trilha VIP liberada!',
    rule: () => 'O que você não coletar fica guardado.',
  },
  en: {
    tracks: { free: 'Free track', paid: 'VIP track' },
    statuses: { ahead: 'not reached yet', reserved: 'needs VIP', claimed: 'claimed' },
    unlock: 'Unlock VIP',
    unlocked: 'VIP track unlocked!',
    rule: () => 'What you do not claim is kept.',
  },
};

const THEME: PassTheme = {
  pictureOf: ({ asset }) => pictureOf(asset),
  nameOf({ asset, amount }, words) {
    const name = nameOf(asset, words);
    return amount > 1 ? `${amount.toLocaleString(words.language)}× ${name}` : name;
  },
  words: passWords,
};

export const showPass = (game: Game): void =>
  game.show(SCREENS.pass, { game: 'fusion', theme: THEME });

/** How many of the VIP track's coming rewards its card shows. */
const TEASED = 3;

/** The pass's bar, with the next free reward at its end, and the VIP card that leads to the tracks. */
export function passCard(pass: PassView, words: Words, open: () => void): TemplateResult {
  const { t } = words;
  const { tier, thresholds, xp, offers, claimable, isPaid } = pass;
  const [from = 0, to] = [thresholds[tier - 1], thresholds[tier]];
  const [gained, needed] = to === undefined ? [1, 1] : [xp - from, to - from];
  const next = offers.find(({ track, status }) => track === 'free' && status === 'ahead');
  const teased = offers.filter(({ track, status }) => track === 'paid' && status !== 'claimed');
  return html`<section class="pass" aria-label=${t.pass}>
    <p class="medal"><small>${t.tier}</small> ${tier}</p>
    <h3>${t.pass}</h3>
    <p class="meter">
      <progress aria-label=${t.toNext} max=${needed} value=${gained}></progress>
      <b>${to === undefined ? t.passComplete : `${gained}/${needed} XP`}</b>
    </p>
    <p class="next">${next ? price({ [next.asset]: next.amount }, words) : nothing}</p>
    <button class="vip" @click=${open}>
      <b class="seal">${t.vip}</b>
      <span class="pitch"><b>${t.seeTracks}</b><small>${isPaid ? t.vipOn : t.vipOff}</small></span>
      <span class="teaser">${teased.slice(0, TEASED).map(({ asset }) => pictureOf(asset))}</span>
      ${claimable > 0 ? html`<b class="waiting">${t.waiting(claimable)}</b>` : nothing}
    </button>
  </section>`;
}
