import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export interface Segments<Value> {
  /** It also groups the radios, so it is unique within its element. */
  label: string;
  options: readonly (readonly [value: Value, text: string])[];
  value: Value;
  change: (value: Value) => void;
}

/** One choice among a few, as a row of radio buttons that looks like a switch. */
export const segments = <Value>(it: Segments<Value>): TemplateResult =>
  html`<div class="segments" role="radiogroup" aria-label=${it.label}>
    ${it.options.map(
      ([value, text]) =>
        html`<label>
          <input
            type="radio"
            name=${it.label}
            .checked=${live(value === it.value)}
            @change=${() => it.change(value)}
          />
          <span>${text}</span>
        </label>`,
    )}
  </div>`;

export const segmentStyles = css`
  .segments {
    display: flex;
    border-radius: 14px;
    background: color-mix(in srgb, var(--_ink) 10%, transparent);
    box-shadow: inset 0 2px 0 color-mix(in srgb, var(--_ink) 15%, transparent);
  }
  .segments label {
    position: relative;
    flex: 1 1 auto;
  }
  .segments input {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: 14px;
    appearance: none;
    cursor: pointer;
  }
  .segments span {
    display: grid;
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    padding: 0 8px;
    border: 2px solid transparent;
    border-radius: 14px;
    font: 400 16px/1 var(--_font-display);
    text-align: center;
  }
  .segments :checked + span {
    border-color: var(--_ink);
    background: var(--_secondary);
    box-shadow:
      inset 0 3px 0 #fff3,
      inset 0 -4px 0 #0003;
    color: var(--_secondary-text);
  }
`;
