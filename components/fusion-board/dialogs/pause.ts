import { html, type TemplateResult } from 'lit';
import type { Dragon } from '../../../party/fusion/rules/piece.ts';
import type { RunView } from '../../../party/fusion/rules/view.ts';
import '../../core/dialog.ts';
import { icon, place, type Art } from '../art/drawing.ts';
import { gemArt } from '../art/gems.ts';
import { pieceArt } from '../art/pieces.ts';
import { describeGoals, type Words } from '../goals.ts';

/** Each dragon, and the match that makes it: a string for each row. */
const RECIPES: [Dragon, string[]][] = [
  [{ kind: 'hatchling', element: 'water', clears: 'row' }, ['oooo']],
  [{ kind: 'drake', element: 'fire' }, ['ooo', ' o ', ' o ']],
  [{ kind: 'elder', element: 'earth' }, ['ooooo']],
];

const matchArt = ({ element }: Dragon, rows: string[]): Art =>
  rows.map((row, y) =>
    Array.from(row, (mark, x) => {
      const [across, down] = [x - (row.length - 1) / 2, y - (rows.length - 1) / 2];
      return mark === 'o' ? place([across * 15, down * 15, 0.39], gemArt(element)) : undefined;
    }),
  );

interface Choices {
  resume: () => void;
  giveUp: () => void;
  openPrivacy: () => void;
}

export function pauseDialog(view: RunView, words: Words, choices: Choices): TemplateResult {
  const { t } = words;
  return html`<vira-dialog class="own" heading=${t.pause} closable @close=${choices.resume}>
    <p class="task">${describeGoals(view.goals, words)}.</p>
    <p class="sentence">${t.howTo}</p>
    <ul class="well recipes">
      ${RECIPES.map(
        ([dragon, rows]) =>
          html`<li>
            ${icon(matchArt(dragon, rows))}${icon(pieceArt(dragon))}
            <p><b>${t.dragons[dragon.kind]}</b> ${t.recipes[dragon.kind]}</p>
          </li>`,
      )}
    </ul>
    <p class="sentence">${t.combine}</p>
    <button class="sentence link" @click=${choices.openPrivacy}>${t.privacy}</button>
    <div class="choices">
      <button class="button" @click=${choices.giveUp}>${t.giveUp}</button>
      <button class="button primary" data-focus @click=${choices.resume}>${t.resume}</button>
    </div>
  </vira-dialog>`;
}
