import { html, type TemplateResult } from 'lit';
import type { Haul } from '../../../party/fusion/rules/mission/day.ts';
import { doneAfter, type Deeds } from '../../../party/fusion/rules/mission/deeds.ts';
import {
  isComplete,
  type Mission,
  type MissionKind,
} from '../../../party/fusion/rules/mission/mission.ts';
import { rockArt } from '../art/blockers.ts';
import { chest } from '../art/chest.ts';
import { icon, place } from '../art/drawing.ts';
import { dragonsEmblem, eggsEmblem, mapEmblem, missionsEmblem } from '../art/emblems.ts';
import { gemArt } from '../art/gems.ts';
import { eggArt, iceGoalArt, tickArt, trophyArt } from '../art/props.ts';
import { price } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import { titleOf, type Words } from './strings.ts';

const PICTURES: Record<MissionKind, (mission: Mission) => TemplateResult> = {
  win: mapEmblem,
  stars: () => pictureOf('star'),
  score: () => icon(trophyArt),
  clear: () =>
    icon([
      place([0, -9, 0.6], gemArt('light')),
      place([-10, 8, 0.6], gemArt('fire')),
      place([10, 8, 0.6], gemArt('water')),
    ]),
  fuse: dragonsEmblem,
  chest: () => chest('wood'),
  collect: ({ element = 'fire' }) => icon(gemArt(element)),
  cascade: () => icon([-1, 0, 1].map((i) => place([i * 10, i * 9, 0.6], gemArt('shadow')))),
  ice: () => icon(iceGoalArt),
  rocks: () => icon(rockArt(2)),
  rescue: () => icon(eggArt),
  hatch: eggsEmblem,
};

interface Actions {
  claim: () => void;
  go: () => void;
}

const claimButton = (what: string, { t }: Words, claim: () => void): TemplateResult =>
  html`<button class="button claim" part="button" aria-label="${t.claim}: ${what}" @click=${claim}>
    ${t.claim}
  </button>`;

function action(mission: Mission, words: Words, { claim, go }: Actions): TemplateResult {
  const [{ t }, title] = [words, titleOf(mission, words)];
  if (mission.isClaimed) return html`<span class="stamp">${icon(tickArt)}</span>`;
  if (isComplete(mission)) return claimButton(title, words, claim);
  return html`<button class="button" part="button" aria-label="${t.go}: ${title}" @click=${go}>
    ${t.go}
  </button>`;
}

/** One mission, with what the run in hand will add. Its reward is in sight whatever its status. */
export function missionRow(
  mission: Mission,
  running: Deeds,
  words: Words,
  actions: Actions,
): TemplateResult {
  const { kind, target, reward, xp, isClaimed } = mission;
  const done = doneAfter(mission, running);
  const count = done < target ? `${words.number(done)}/${words.number(target)}` : words.t.due;
  const status = isClaimed ? 'claimed' : isComplete(mission) ? 'complete' : 'open';
  const title = titleOf(mission, words);
  return html`<li class=${status}>
    <span class="badge">${PICTURES[kind](mission)}</span>
    <p class="title">${title}</p>
    <p class="meter">
      <progress aria-label=${title} max=${target} value=${done}></progress>
      <b>${status === 'open' ? count : words.t[status]}</b>
    </p>
    <p class="reward">
      ${price(reward, words)} <span class="xp" ?hidden=${!xp}>+${words.number(xp)} XP</span>
    </p>
    ${action(mission, words, actions)}
  </li>`;
}

export const keptRow = ({ goods }: Haul, words: Words, claim: () => void): TemplateResult =>
  html`<li class="complete">
    <span class="badge">${missionsEmblem()}</span>
    <p class="title">${words.t.kept}</p>
    <p class="reward">${price(goods, words)}</p>
    ${claimButton(words.t.kept, words, claim)}
  </li>`;
