import { css, html, type TemplateResult } from 'lit';
import { closesAt, isOn, type Offer } from '../../../party/fusion/rules/offer/offer.ts';
import type { Locale } from '../../core/locale.ts';
import '../countdown.ts';
import type { Game } from '../game.ts';
import { pile } from '../store/pile.ts';
import type { StoreStrings } from '../store/strings.ts';
import { offerStrings } from './strings.ts';

/** An offer's picture, name and countdown. It needs `bannerStyles` and `pileStyles`. */
export function banner(offer: Offer, game: Game, words: Locale<StoreStrings>): TemplateResult {
  const t = words.of(offerStrings);
  const { kind, goods, endsAt } = offer;
  const until = closesAt(offer);
  return html`<span class="banner ${kind}">
    ${pile(goods, Object.keys(goods).length)}
    <span class="title">
      <b>${words.t.from[kind]}</b>
      <span class="timer" ?hidden=${!isOn(offer, game.now())}>
        ${until > endsAt ? t.held : t.endsIn}
        <fusion-countdown
          .until=${until}
          .game=${game}
          @elapsed=${() => game.game.requestUpdate()}
        ></fusion-countdown>
      </span>
    </span>
  </span>`;
}

export const bannerStyles = css`
  .banner {
    --glow: var(--_shade-7), var(--_shade-4);

    display: flex;
    gap: 8px;
    align-items: center;
    padding: 2px 8px;
    border: 2px solid var(--_ink);
    border-radius: 14px;
    background:
      repeating-conic-gradient(at 52px 50%, #ffffff14 0 12deg, #fff0 0 24deg),
      radial-gradient(circle at 52px 50%, var(--glow) 90px);
    box-shadow: inset 0 0 0 2px #ffc928;
    color: #fff;
    font: 400 var(--picture, min(38px, 9.5cqw)) / 1.1 var(--_font-display);
    text-align: start;
  }
  .banner.flash {
    --glow: #ff9a3c, #b3173a;
  }
  .title {
    display: grid;
    gap: 3px;
    justify-items: start;
    font-size: clamp(16px, 5.4cqw, 21px);
  }
  .timer {
    padding: 2px 8px 3px;
    border-radius: 10px;
    background: var(--_shade-2);
    font-size: 14px;
  }
  .timer fusion-countdown {
    color: #ffe45c;
  }
`;
