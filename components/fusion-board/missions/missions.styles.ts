import { css } from 'lit';
import { progressStyles } from '../../core/progress.styles.ts';

export const missionsStyles = css`
  :host {
    container-type: inline-size;
  }
  .layout,
  .side,
  .day,
  footer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    align-content: start;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 8px;
    align-items: center;
    justify-content: space-between;
  }
  header .tag {
    font: 400 14px/1.1 var(--_font-display);
  }
  .missions > li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    column-gap: 8px;
    align-items: center;
    padding: 6px 7px;
    border: 2px solid #d9a866;
    border-radius: 16px;
    background: #fffaf0;
    box-shadow: 0 3px 0 #d9a866;
    color: var(--_ink);
  }
  .missions > .complete {
    border-color: #2f9a2e;
    background: linear-gradient(#f6ffdc, #dcf7a8);
    box-shadow: 0 3px 0 #2f9a2e;
  }
  .missions > .claimed {
    background: #f3e2c4;
    box-shadow: none;
  }
  .badge {
    grid-area: 1 / 1 / 4;
    width: 48px;
    padding: 4px;
    border: 2px solid var(--_ink);
    border-radius: 14px;
    background: radial-gradient(circle, var(--_shade-7), var(--_shade-4));
  }
  .claimed .badge {
    opacity: 0.55;
  }
  li > p {
    grid-column: 2;
  }
  .title {
    margin-bottom: 3px;
    font: 400 15px/1.1 var(--_font-display);
  }
  .meter {
    display: grid;
    color: #fff;
    font: 400 13px/18px var(--_font-display);
    text-align: center;
  }
  .meter > * {
    grid-area: 1 / 1;
  }
  ${progressStyles}
  progress {
    --filled: linear-gradient(#5fd23c, #14802c 25%);

    width: 100%;
    height: 18px;
    border: 2px solid var(--_shade-2);
    background: var(--_shade-3);
  }
  .reward {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    align-items: center;
    margin-top: 2px;
    font: 400 16px/1.2 var(--_font-display);
  }
  .xp {
    color: var(--_shade-5);
    font-size: 13px;
  }
  li > :is(.button, .stamp) {
    grid-area: 1 / 3 / 4;
    width: 68px;
    padding-inline: 0;
    font-size: 16px;
  }
  .claim {
    --fill: #12782f;

    color: #fff;
  }
  .stamp svg {
    width: 36px;
    margin: auto;
    animation: land 350ms cubic-bezier(0.3, 1.8, 0.6, 1);
  }
  footer {
    position: sticky;
    bottom: -18px;
    gap: 0;
    margin: -4px -2px -10px;
    padding: 6px 2px 10px;
    background: linear-gradient(
      #0000,
      color-mix(in srgb, var(--_panel) 81%, var(--_panel-rim)) 10px
    );
  }
  .outcome > *,
  .problem {
    margin-bottom: 8px;
  }
  .won {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 8px;
    align-items: center;
    justify-content: center;
    padding: 5px 10px;
    border-radius: 14px;
    background: #08683a;
    color: #fff;
    font: 400 16px var(--_font-display);
  }
  .button.primary {
    font-size: 22px;
  }
  @container (width < 270px) {
    .badge {
      display: none;
    }
    .missions > li {
      padding-left: 2px;
    }
  }
  @container (width >= 600px) {
    .layout {
      grid-template-columns: 260px minmax(0, 1fr);
      gap: 18px;
    }
    .side {
      grid-template-rows: 1fr auto;
      align-content: stretch;
    }
    .title {
      font-size: 17px;
    }
    .badge {
      width: 58px;
    }
    li > :is(.button, .stamp) {
      width: 92px;
      font-size: 19px;
    }
  }
`;
