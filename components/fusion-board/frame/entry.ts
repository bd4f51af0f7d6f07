import { css, html, nothing, type TemplateResult } from 'lit';
import type { Me } from '../../../party/player/protocol.ts';
import { say } from '../../core/locale.ts';
import '../countdown.ts';
import type { Feature } from '../features.ts';
import type { Game } from '../game.ts';
import { strings } from './strings.ts';

const MOST_SHOWN = 9;

interface Entry {
  game: Game;
  me: Me;
  isCurrent?: boolean;
  open: () => void;
}

/** A feature's button, as a tab or a shortcut: its emblem, name, badge and countdown. */
export function entry(feature: Feature, { game, me, isCurrent, open }: Entry): TemplateResult {
  const { wording } = game.game;
  const name = say(feature.name, wording);
  const count = feature.badge?.(me, game) ?? 0;
  const shown = count > MOST_SHOWN ? `${MOST_SHOWN}+` : count;
  const until = feature.until?.(me, game);
  // The countdown lies outside the button, whose name must not change every second.
  const clock = `${feature.id}-clock`;
  const choose = (): void => {
    if (isCurrent) return;
    game.track('home_feature_click', { feature: feature.id });
    open();
  };
  return html`<button
      class="entry"
      aria-label=${count > 0 ? wording.of(strings).waiting(name, shown) : name}
      aria-describedby=${until ? clock : nothing}
      aria-current=${isCurrent ? 'page' : nothing}
      @click=${choose}
    >
      <span class="emblem">${feature.emblem}</span>
      <span class="name">${name}</span>
      ${count > 0 ? html`<b class="badge">${shown}</b>` : nothing}
    </button>
    ${until ? html`<fusion-countdown id=${clock} .until=${until} .game=${game}></fusion-countdown>` : nothing}`;
}

export const entryStyles = css`
  .entry {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    min-width: 44px;
    min-height: 44px;
    color: #fff;
    font-family: var(--_font-display);
  }
  .entry .emblem {
    transition: scale 140ms;
  }
  .entry:active .emblem {
    scale: 0.9;
  }
  .emblem > svg {
    width: 100%;
    height: 100%;
  }
  .badge {
    position: absolute;
    min-width: 22px;
    padding: 0 5px;
    border: 2px solid #fff;
    border-radius: 11px;
    background: #d6182f;
    box-shadow: 0 2px 0 var(--_ink);
    color: #fff;
    font: 400 14px/18px var(--_font-display);
    animation: badge 300ms cubic-bezier(0.3, 1.8, 0.6, 1);
  }
  @keyframes badge {
    from {
      scale: 0;
    }
  }
`;
