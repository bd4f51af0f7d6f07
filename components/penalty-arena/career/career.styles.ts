import { css } from 'lit';

export const careerStyles = css`
  .plate {
    padding-block: 10px;
  }
  .crest {
    flex: none;
    width: 46px;
    stroke-linejoin: round;
  }
  .name {
    font: 400 22px/1.15 var(--_font-display);
  }
  b {
    display: block;
    font: 400 22px/1.1 var(--_font-display);
  }
  .queues {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 10px;
  }
  .queue {
    --_accent: initial;

    position: relative;
    padding: 8px 6px 10px;
    border: 2px solid var(--_ink);
    border-radius: 16px;
    background: linear-gradient(var(--_shade-6), var(--_shade-4));
    box-shadow: inset 0 -4px 0 #0004;
    color: #fff;
  }
  .queue.pure {
    background: linear-gradient(#0a7a4b, #06492e);
  }
  .title {
    font: 400 17px/1.2 var(--_font-display);
  }
  .queue b {
    color: var(--_accent, #ffe03d);
    font-size: 34px;
  }
  .way {
    margin-top: 4px;
    font-weight: 700;
    text-decoration: underline;
  }
  .record {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px 4px;
    padding-inline: 6px;
    font-size: 12px;
    line-height: 1.2;
    text-align: center;
  }
  .match {
    position: relative;
    gap: 8px;
    width: 100%;
    padding: 7px 10px 9px 8px;
    line-height: 1.2;
    text-align: start;
  }
  .match > svg {
    flex: none;
    width: 18px;
    fill: currentColor;
  }
  .score {
    min-width: 50px;
    padding: 6px;
    border-radius: 10px;
    background: #b3134e;
    box-shadow: inset 0 -3px 0 #0003;
    color: #fff;
    font: 400 19px/1.2 var(--_font-display);
    text-align: center;
  }
  .win .score {
    background: #0a7a4b;
  }
  .draw .score,
  .void .score {
    background: #59618c;
  }
  @container game (max-width: 339px) {
    .queue b {
      font-size: 28px;
    }
    .name {
      font-size: 19px;
    }
    .delta + svg {
      display: none;
    }
  }
  @media (hover: hover) {
    .match:hover,
    .queue:hover {
      filter: brightness(1.15);
    }
  }
`;
