import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Reveal } from '../../../party/arena/rules/events.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import type { Team } from '../art/palette.ts';
import { ArenaPart, partStyles } from '../part.ts';
import { cardOf, peekedKick, seatOf, TEAMS, wentYourWay } from './standpoint.ts';
import { styles } from './table.styles.ts';

/** The two places on the grass where cards go down and are turned over. */
export class ArenaTable extends ArenaPart {
  static override styles = [partStyles, styles];

  @property({ attribute: false }) view: MatchView | undefined;
  /** The kick whose cards are face up. */
  @property({ attribute: false }) reveal: Reveal | undefined;
  /** The ball has arrived, so the winning card may shine. */
  @property({ type: Boolean }) decided = false;
  /** Your card is down, though the server has yet to say so. */
  @property({ type: Boolean }) sent = false;
  /** You hold a card that could go here. */
  @property({ type: Boolean }) inviting = false;

  protected override render(): unknown {
    const { view } = this;
    return view && TEAMS.map((team) => this.#place(view, team));
  }

  #place(view: MatchView, team: Team): TemplateResult {
    const { reveal, text } = this;
    const seat = seatOf(view, team);
    const yours = team === 'you';
    const kicks = seat === (reveal ?? view).kicker;
    const roles = yours && view.you ? [text.yourDefence, text.yourKick] : [text.defence, text.kick];
    const down = (kicks && view.phase === 'defence') || (yours && this.sent);
    const winner = reveal !== undefined && this.decided && wentYourWay(view, reveal) === yours;
    const peek = reveal ? undefined : peekedKick(view);
    const looked = !kicks && (reveal?.nightVision ?? peek !== undefined);
    const peeked = kicks ? peek : undefined;
    const card = reveal ? cardOf(reveal, seat) : peeked;
    const inviting = yours && this.inviting;
    const classes = { place: true, [team]: true, winner, inviting, peeked: peeked !== undefined };

    return html`
      <div class=${classMap(classes)} aria-hidden="true">
        ${looked ? html`<arena-card class="beside" card="night-vision"></arena-card>` : nothing}
        ${
          reveal || down
            ? keyed(
                (reveal ?? view).turn,
                html`<arena-card class="played" .team=${team} .card=${card}></arena-card>`,
              )
            : nothing
        }
        <span class="role">${roles[Number(kicks)]}</span>
      </div>
    `;
  }
}
