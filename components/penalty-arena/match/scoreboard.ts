import { html, svg, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { line } from '../../core/art/paint.ts';
import { CRESTS } from '../art/crests.ts';
import { NIGHT, type Team } from '../art/palette.ts';
import { ArenaPart, partStyles } from '../part.ts';
import { nameOf, score } from './commentary.ts';
import { styles } from './scoreboard.styles.ts';
import { facesBot, markersOf, scoreOf } from './standpoint.ts';

const MARKS = [
  { name: 'saved', sign: line('M-2.4-2.4l4.8 4.8m0-4.8l-4.8 4.8', NIGHT, 1.9) },
  { name: 'goal', sign: line('M-3 0l2 2.5 4-5', NIGHT, 1.9) },
  { name: 'golden', sign: svg`<text y="3.6" text-anchor="middle" fill=${NIGHT}>2</text>` },
] as const;

/**
 * Crests, goals and a marker for each kick.
 *
 * @slot - The clock, between the two scores.
 */
export class ArenaScoreboard extends ArenaPart {
  static override styles = [partStyles, styles];

  @property({ attribute: false }) view: MatchView | undefined;
  @property() nickname: string | undefined;

  protected override render(): unknown {
    const { view, text } = this;
    if (!view) return undefined;
    const { you, opponent } = scoreOf(view);
    const digit = (goals: number): unknown =>
      keyed(goals, html`<b aria-hidden="true">${goals}</b>`);
    return html`
      <div part="scoreboard" class="board ${view.suddenDeath ? 'sudden' : ''}">
        <span class="visually-hidden">${score(text, view)}</span>
        ${this.#team(view, 'you', nameOf(text, view, 'you'))}
        <div class="score">${digit(you)}<slot></slot>${digit(opponent)}</div>
        ${this.#team(view, 'opponent', this.nickname ?? nameOf(text, view, 'opponent'))}
      </div>
    `;
  }

  #team(view: MatchView, team: Team, name: string): TemplateResult {
    const crest = CRESTS[team === 'opponent' && facesBot(view) ? 'bot' : team];
    const markers = markersOf(view, team).map((goals) => {
      const mark = goals === null ? undefined : MARKS[goals];
      return html`<svg class="marker ${mark?.name}" viewBox="-6 -6 12 12">${mark?.sign}</svg>`;
    });
    return html`
      <div class="team ${team}" aria-hidden="true">
        <svg class="crest" viewBox="-21 -23 42 47">${crest()}</svg>
        <div class="sheet">
          <span class="name"><bdi>${name}</bdi></span>
          <span class="markers">${markers}</span>
        </div>
      </div>
    `;
  }
}
