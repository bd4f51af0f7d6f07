import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    container-type: inline-size;
    aspect-ratio: 5 / 7;
  }
  .left {
    color: #1260d8;
  }
  .center {
    color: #7a3be0;
  }
  .right {
    color: #c73a08;
  }
  .night-vision {
    color: #0a7a4b;
  }
  .super-wall {
    color: #1349b8;
  }
  .golden-goal {
    color: #9a4a06;
  }
  .you {
    color: #f5a800;
  }
  .opponent {
    color: #d81b60;
  }

  .turner {
    position: relative;
    height: 100%;
  }
  /* A flat squeeze, since a turn in 3D would keep two compositor layers for every card. */
  .up {
    animation: turn-over 0.4s ease-in-out;
  }
  .up .back {
    opacity: 0;
    animation: show-back 0.2s;
  }
  @keyframes turn-over {
    50% {
      transform: translateY(-8%) scale(0, 1.15) skewY(14deg);
    }
  }
  @keyframes show-back {
    from,
    to {
      opacity: 1;
    }
  }
  .side {
    position: absolute;
    inset: 0;
    padding: 4.5cqw;
    border: max(1px, 2.2cqw) solid var(--night);
    border-radius: 13cqw;
    background: linear-gradient(#fff, #dfe6fa);
  }
  .side.vip {
    background: linear-gradient(#fff0a0, #f0a81c);
  }
  .print {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border-radius: 8cqw;
    background: linear-gradient(#fff4, #fff0 62%) currentColor;
  }
  .back svg {
    height: 100%;
  }
  .picture {
    margin: 4cqw 4cqw 0;
    border-radius: 5cqw;
  }
  .vip .picture {
    margin-bottom: -9cqw;
  }
  span {
    margin: auto 2cqw;
    color: #fff;
    font: 19cqw / 0.9 var(--_font-display);
    text-align: center;
  }
  .vip span {
    padding-inline: 6cqw;
    font-size: 18cqw;
  }

  .mini {
    display: grid;
    height: 100%;
    padding: 2cqw;
    border: 7cqw solid #fff;
    border-radius: 18cqw;
    background: currentColor;
    box-shadow: 0 0 0 1px var(--night);
    place-items: center;
  }
  .mini svg {
    width: 100%;
  }
`;
