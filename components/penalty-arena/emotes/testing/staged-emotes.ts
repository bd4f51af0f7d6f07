import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Emote } from '../../../../party/arena/rules/emotes.ts';
import { SEATS, type Seat } from '../../../../party/arena/rules/seat.ts';
import { ok, type Result } from '../../../../party/platform/rules/result.ts';
import { baseStyles, rootStyles } from '../../../core/base.styles.ts';
import { define } from '../../../core/define.ts';
import { GameElement } from '../../../core/game-element.ts';
import { themeStyles } from '../../../core/theme.styles.ts';
import '../emotes.ts';

/** Both seats' emotes, one above the other, with no match between them. */
class StagedEmotes extends GameElement {
  static override styles = [
    baseStyles,
    rootStyles,
    themeStyles,
    css`
      arena-emotes {
        float: left;
        clear: left;
        margin: 12px 12px 210px;
      }
    `,
  ];

  @state() private heard?: { seat: Seat; emote: Emote };

  protected override begin(): void {
    this.heard = { seat: 1, emote: 'good-luck' };
  }

  protected override renderGame(): TemplateResult {
    return html`${SEATS.map(
      (seat) =>
        html`<arena-emotes
          .seat=${seat}
          .heard=${this.heard}
          .send=${({ emote }: { emote: Emote }) => this.#relay(seat, emote)}
        ></arena-emotes>`,
    )}`;
  }

  #relay(seat: Seat, emote: Emote): Promise<Result<null>> {
    this.heard = { seat, emote };
    return Promise.resolve(ok(null));
  }
}

define('staged-emotes', StagedEmotes);
