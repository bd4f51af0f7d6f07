import { html, type TemplateResult } from 'lit';
import { ELEMENTS } from '../../../party/fusion/rules/piece.ts';
import type { Mood } from '../art/dragon/face.ts';
import './dragon.ts';

/** The player's active `creature` or, until they have one, a dragon that grows with each world. */
export const guardian = (stage: number, mood: Mood = 'calm', creature?: string): TemplateResult =>
  html`<fusion-dragon
    class="guardian"
    .creature=${creature}
    .element=${ELEMENTS[(stage - 1) % ELEMENTS.length]}
    .level=${stage <= 20 ? 3 : stage <= 40 ? 4 : 5}
    .mood=${mood}
  ></fusion-dragon>`;
