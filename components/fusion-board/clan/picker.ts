import { css, html, type TemplateResult } from 'lit';
import { ELEMENTS, type Element } from '../../../party/fusion/rules/piece.ts';

interface Picker {
  label: string;
  value: Element;
  face: (element: Element) => TemplateResult;
  change: (element: Element) => void;
}

/** One of the six elements, as radio buttons that look like tiles. */
export const elementPicker = ({ label, value, face, change }: Picker): TemplateResult =>
  html`<div class="picker" role="radiogroup" aria-label=${label}>
    ${ELEMENTS.map(
      (element) =>
        html`<label>
          <input
            type="radio"
            name="element"
            value=${element}
            .checked=${element === value}
            @change=${() => change(element)}
          />
          ${face(element)}
        </label>`,
    )}
  </div>`;

export const pickerStyles = css`
  .picker {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px;
  }
  .picker label {
    position: relative;
    display: grid;
    justify-items: center;
    padding: 6px 2px;
    border: 2px solid transparent;
    border-radius: 14px;
    background: var(--tint);
    font: 400 16px/1.2 var(--_font-display);
    text-align: center;
  }
  .picker label:has(:checked) {
    border-color: var(--_ink);
    background: var(--_secondary);
    box-shadow: inset 0 -4px 0 #0003;
    color: var(--_secondary-text);
  }
  .picker input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 12px;
    appearance: none;
    cursor: pointer;
  }
  .picker svg {
    width: 54px;
    height: 54px;
  }
  .picker small {
    font: 600 12px var(--_font-text);
  }
`;
