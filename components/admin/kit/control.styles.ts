import { css } from 'lit';

export const controlStyles = css`
  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 44px;
    max-width: 100%;
    min-height: 44px;
    padding: 0 16px;
    border: 1px solid #c9cee3;
    border-radius: 8px;
    background: var(--_surface);
    color: var(--_text);
    font-weight: 700;
    cursor: pointer;
  }
  .button:hover {
    text-decoration: none;
    filter: brightness(0.96);
  }
  .button.square {
    padding: 0;
  }
  .button.quiet {
    padding: 0 8px;
    border-color: transparent;
    background: none;
    color: var(--_accent);
  }
  .button.danger {
    color: var(--_bad);
  }
  .button.primary {
    border-color: #d9a400;
    background: var(--_action);
    color: #3d2200;
    box-shadow: inset 0 -2px #e8b400;
  }
  .button.primary.danger {
    border-color: var(--_bad);
    background: var(--_bad);
    color: #fff;
    box-shadow: none;
  }
  .button:disabled {
    opacity: 0.5;
    filter: none;
    cursor: default;
  }
  :where(input:not([type='checkbox'], [type='radio'], [type='range']), select, textarea) {
    width: 100%;
    min-width: 0;
    min-height: 44px;
    padding: 9px 12px;
    border: 1px solid var(--_edge);
    border-radius: 8px;
    background: var(--_surface);
    color: var(--_text);
    font: inherit;
    font-size: 16px;
    font-weight: 500;
  }
  :is(input, select, textarea):focus-visible {
    outline-width: 2px;
    outline-offset: -1px;
  }
  :is(input, select, textarea):disabled {
    background-color: var(--_canvas);
    color: var(--_muted);
  }
  ::placeholder {
    color: #6a7197;
  }
  select {
    padding-right: 34px;
    appearance: none;
    text-overflow: ellipsis;
    background:
      linear-gradient(45deg, transparent 50%, currentColor 50%) right 19px center / 5px 5px
        no-repeat,
      linear-gradient(135deg, currentColor 50%, transparent 50%) right 14px center / 5px 5px
        no-repeat var(--_surface);
  }
  textarea {
    resize: vertical;
  }
  input:is([type='checkbox'], [type='radio']) {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 0;
    accent-color: var(--_accent);
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
  }
  .check {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 44px;
    cursor: pointer;
  }
  .field,
  .field > label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 4px;
  }
  legend,
  .field > label > span:first-child {
    font-size: 14px;
    font-weight: 700;
  }
  .field.invalid :is(input, select, textarea) {
    border-color: var(--_bad);
  }
  .error {
    color: var(--_bad);
    font-weight: 600;
  }
  .switch {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    width: 100%;
    min-height: 44px;
    font-weight: 600;
    text-align: start;
  }
  .switch small {
    display: block;
    font-weight: 500;
  }
  .switch::after {
    content: '';
    flex: none;
    width: 42px;
    height: 24px;
    border-radius: 12px;
    background: radial-gradient(circle, #fff 8.5px, transparent 9.5px) left / 24px 24px no-repeat
      var(--_edge);
    transition: background 120ms;
  }
  .switch[aria-checked='true']::after {
    background-color: var(--_accent);
    background-position: right;
  }
  .switch:disabled::after {
    opacity: 0.5;
  }
  .tabs {
    display: flex;
    flex-wrap: wrap;
    gap: 0 20px;
    box-shadow: inset 0 -1px var(--_line);
  }
  .tabs > * {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 44px;
    color: var(--_muted);
    font-weight: 700;
    outline-offset: -3px;
  }
  .tabs > :hover {
    color: var(--_text);
    text-decoration: none;
  }
  .tabs > :is([aria-current='page'], [aria-pressed='true']) {
    color: var(--_accent);
    box-shadow: inset 0 -3px var(--_accent);
  }
  summary {
    padding-block: 11px;
    font-weight: 600;
    cursor: pointer;
  }
`;
