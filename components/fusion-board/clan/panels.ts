import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Member, Request, Roll } from '../../../party/clans/rules/clan.ts';
import { thankedOn } from '../../../party/clans/rules/giving.ts';
import { weekEnd, weekNumber } from '../../../party/clans/rules/week.ts';
import { fragmentOf } from '../../../party/fusion/rules/goods.ts';
import type { Me } from '../../../party/player/protocol.ts';
import type { Locale } from '../../core/locale.ts';
import { chest } from '../art/chest.ts';
import '../countdown.ts';
import type { Game } from '../game.ts';
import { goodsChips, nameOf, price } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import type { Words } from './strings.ts';

/** What the panels of a member's page are drawn from. */
export interface Hall {
  game: Game;
  me: Me;
  locale: Locale<Words>;
  clan: Roll;
  seat: number;
  donate: (request: Request) => void;
}

const memberName = ({ nickname, seat }: Member, t: Words): string => nickname ?? t.nameless(seat);

const countdown = (game: Game, until: number): TemplateResult =>
  html`<fusion-countdown .until=${until} .game=${game}></fusion-countdown>`;

const meter = (label: string, value: number, most: number): TemplateResult =>
  html`<div
    class="meter"
    role="progressbar"
    aria-label=${label}
    aria-valuenow=${Math.min(value, most)}
    aria-valuemax=${most}
  >
    <i .style=${`width:${Math.min(1, value / most) * 100}%`}></i><b>${value}/${most}</b>
  </div>`;

/** A chest that was earned is the player's own, so it also shows once they have left. */
export function chestButton(game: Game, me: Me, t: Words): TemplateResult | undefined {
  const [week] = me.clan.chests;
  if (week === undefined) return undefined;
  const open = (): void => game.show(() => import('./prize.ts'), { week });
  return html`<p class="sentence">${t.chestWaits}</p>
    <button class="button primary" part="button primary-button" @click=${open}>${t.open}</button>`;
}

export function goalPanel({ game, me, locale, clan, seat }: Hall): TemplateResult {
  const { t } = locale;
  const { terms, wonWeek, chests } = me.clan;
  const { donated, goal } = clan.week ?? { donated: 0, goal: terms.weeklyGoal };
  const isWon = wonWeek === weekNumber(game.now());
  const hasHelped = clan.members.some((it) => it.seat === seat && it.donated > 0);
  const note = isWon ? t.goalWon : hasHelped ? t.goalShared : t.goalHint;
  return html`<section class="plaque weekly">
    <h3 class="tag">${t.goal}</h3>
    <div class="aim">
      <div class="prize ${chests.length > 0 ? 'ready' : ''}">
        ${chest('gold', isWon && chests.length === 0)}
      </div>
      ${meter(t.goal, donated, goal)} ${goodsChips(terms.chest, locale)}
      <small>${t.endsIn} ${countdown(game, weekEnd(game.now()))}</small>
    </div>
    ${chestButton(game, me, t) ?? html`<p class="sentence">${note}</p>`}
  </section>`;
}

function requestRow(hall: Hall, member: Member, request: Request): TemplateResult {
  const { game, me, locale } = hall;
  const { t } = locale;
  const fragment = fragmentOf(request.element);
  const [what, who] = [nameOf(fragment, locale), memberName(member, t)];
  const held = me.items[fragment] ?? 0;
  const isOwn = member.seat === hall.seat;
  const action = html`<button
    class="button small give"
    part="button"
    aria-label=${t.donateTo(what, who)}
    ?disabled=${held === 0}
    @click=${() => hall.donate(request)}
  >
    ${t.donate}
  </button>`;
  const filled = html`<span class="done">${t.filled}</span>`;
  return html`<li class="row ${isOwn ? 'own' : ''}">
    <span class="fragment" title=${what}>${pictureOf(fragment)}</span>
    <div class="grow">
      <bdi>${isOwn ? t.you : who}</bdi>
      ${meter(what, request.filled, request.size)}
      <small>${t.held(held)} · ${countdown(game, request.endsAt)}</small>
    </div>
    ${request.filled === request.size ? filled : isOwn ? nothing : action}
  </li>`;
}

export function requestsPanel(hall: Hall): TemplateResult {
  const { game, me, locale, clan } = hall;
  const { t } = locale;
  const { askAt, terms } = me.clan;
  const thanked = thankedOn(me.clan, game.now());
  const place = ({ seat }: Member, { endsAt }: Request): number =>
    seat === hall.seat ? 0 : endsAt;
  // A filled request keeps its place, so that no other button slides under a tapping finger.
  const asked = clan.members
    .flatMap((member) => (member.request ? [{ member, request: member.request }] : []))
    .sort((a, b) => place(a.member, a.request) - place(b.member, b.request));
  const ask = (): void => game.show(() => import('./asking.ts'));
  const hint = clan.members.length === 1 ? t.alone : asked.length === 0 && t.noRequests;
  return html`<section class="plaque requests">
    <h3 class="tag">${t.requests}</h3>
    ${
      askAt <= game.now()
        ? html`<button class="button primary" part="button primary-button" @click=${ask}>
            ${t.ask}
          </button>`
        : html`<p class="sentence">${t.askAgainIn} ${countdown(game, askAt)}</p>`
    }
    <ul ?hidden=${asked.length === 0}>
      ${repeat(
        asked,
        ({ request }) => request.id,
        ({ member, request }) => requestRow(hall, member, request),
      )}
    </ul>
    ${hint ? html`<p class="sentence empty">${hint}</p>` : nothing}
    <p class="sentence thanks">
      ${t.thanks} ${price(terms.thanks, locale)} · ${t.today(thanked, terms.thanksADay)}
    </p>
  </section>`;
}

export function membersPanel({ game, locale: { t }, clan, seat }: Hall): TemplateResult {
  const ranked = [...clan.members].sort((a, b) => b.donated - a.donated);
  const leave = (): void => game.show(() => import('./leaving.ts'), { isLast: ranked.length < 2 });
  return html`<section class="plaque members">
    <h3 class="tag">${t.members(ranked.length)}</h3>
    <small class="column">${t.donated}</small>
    <ol>
      ${ranked.map(
        (member, i) =>
          html`<li class="row ${member.seat === seat ? 'own' : ''}">
            <span class="rank ${member.donated > 0 ? 'giver' : ''}">${i + 1}</span>
            <bdi class="grow">${memberName(member, t)}</bdi>
            ${member.seat === seat ? html`<span class="tag">${t.you}</span>` : nothing}
            <b>${member.donated}</b>
          </li>`,
      )}
    </ol>
    <div class="links">
      <button class="link" @click=${() => game.open('profile')}>${t.nickname}</button>
      <button class="link" @click=${leave}>${t.leave}</button>
    </div>
  </section>`;
}
