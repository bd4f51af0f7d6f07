import { css } from 'lit';

export const resultStyles = css`
  :host {
    display: contents;
  }
  vira-dialog::part(dialog) {
    background: linear-gradient(var(--_panel), color-mix(in srgb, var(--_panel) 80%, #f0a21c));
  }
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .gains {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
    text-align: center;
  }
  .gains div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 8px 2px;
    border-radius: 14px;
    background: color-mix(in srgb, var(--_shade-5) 10%, transparent);
  }
  dt {
    font-size: 12px;
    line-height: 1.15;
  }
  dd {
    margin: 0;
    color: var(--_shade-5);
  }
  .button.primary {
    font-size: 22px;
  }
  .links {
    display: flex;
    justify-content: space-evenly;
    margin-block: -6px;
  }
  .link {
    min-width: 44px;
  }
`;
