import { css } from 'lit';

export const profileStyles = css`
  .name {
    color: #ffe03d;
    font: 400 24px/1.15 var(--_font-display);
  }
  .tag {
    display: inline-block;
    margin-top: 4px;
    padding: 1px 10px;
    border-radius: 10px;
    background: #454d85;
    font-size: 13px;
  }
  .tag.member {
    background: #08683a;
  }
  .rename {
    display: flex;
    gap: 8px;
    align-items: end;
  }
  .rename .button {
    flex: none;
  }
  .id {
    font-size: 12px;
    overflow-wrap: anywhere;
  }
`;
