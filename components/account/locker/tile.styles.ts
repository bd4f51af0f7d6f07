import { css } from 'lit';

/** A thing to own, in a spotlight. It has its own ground, so it reads the same on any panel. */
export const tileStyles = css`
  .tile {
    --ground: #24348f;
    --rim: #6f88ea;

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
    box-shadow: 0 3px #070b2c80;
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
    border: 2px solid #070b2c;
    border-radius: 50%;
    background: #59618c;
    color: #fff;
  }
  .mark svg {
    display: block;
  }
  .mark.done {
    background: #b6f23a;
    color: #070b2c;
  }
`;
