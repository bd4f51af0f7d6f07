import { css } from 'lit';

export const pauseStyles = css`
  .links {
    display: flex;
    flex-wrap: wrap;
    column-gap: 14px;
    justify-content: center;
    margin-block: -12px -8px;
  }
  .choices {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap-reverse;
    gap: 8px;
  }
  .choices .button {
    flex: auto;
    padding-inline: 0.5em;
  }
  .recipes {
    display: grid;
    gap: 8px;
    padding: 8px;
    border-radius: 14px;
    background: #232b4a;
    color: #fff;
  }
  .recipes li {
    display: grid;
    grid-template-columns: 40px 44px 1fr;
    align-items: center;
    column-gap: 8px;
    padding-left: 15px;
  }
  .recipes .icon + .icon {
    margin-left: 14px;
    width: 44px;
  }
  .recipes p {
    margin-left: 14px;
    font: 600 13px/1.2 var(--_font-text);
  }
  .recipes b {
    display: block;
    color: #ffd21f;
    font: 400 16px/1.15 var(--_font-display);
  }

  @container game (max-width: 345px) {
    .recipes li {
      grid-template-columns: 44px 1fr;
      padding: 0;
    }
    .recipes .icon:first-child {
      display: none;
    }
    .recipes .icon + .icon,
    .recipes p {
      margin: 0;
    }
    .choices .button {
      font-size: 19px;
    }
  }
`;
