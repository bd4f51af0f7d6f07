import { css } from 'lit';

/** A thing to own, in a spotlight. It has its own ground, so it reads the same on any panel. */
export const tileStyles = css`
  .tile {
    --ground: var(--_shade-4);
    --rim: var(--_shade-7);

    position: relative;
    display: grid;
    grid-template-rows: auto 1fr;
    place-items: center;
    width: 100%;
    height: 100%;
    padding: 4px 3px 6px;
    border: 2.5px solid var(--rim);
    border-radius: 14px;
    background:
      radial-gradient(circle at 50% 34%, #fff5, #fff0 46%),
      linear-gradient(#0000 20%, var(--ground) 68%),
      repeating-conic-gradient(at 50% 34%, #fff2 0 15deg, #0000 0 30deg), var(--ground);
    box-shadow: 0 3px color-mix(in srgb, var(--_shade-1) 50%, transparent);
    color: #fff;
    font: 400 13px/1.05 var(--_font-display);
    text-align: center;
  }
  .mark {
    position: absolute;
    top: -7px;
    right: -5px;
    width: 24px;
    height: 24px;
    padding: 3px;
    border: 2px solid var(--_shade-1);
    border-radius: 50%;
    background: #59618c;
    color: #fff;
  }
  .mark svg {
    display: block;
  }
  .mark.done {
    background: #b6f23a;
    color: var(--_shade-1);
  }
`;
