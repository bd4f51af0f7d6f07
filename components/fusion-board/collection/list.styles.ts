import { css } from 'lit';

/** The scrolling part of the collection, in both views. */
export const listStyles = css`
  .list {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-content: start;
    padding: 10px 8px 28px;
    overflow: hidden auto;
    overscroll-behavior: contain;
    overflow-anchor: none;
    scrollbar-width: thin;
    scrollbar-color: var(--_shade-7) #0000;
  }
  @container page (width >= 760px) {
    .list {
      margin-bottom: calc(-1 * var(--_bottom));
      padding-bottom: calc(var(--_bottom) + 24px);
      scroll-padding-bottom: var(--_bottom);
    }
  }
  .list .segments span {
    padding: 0 2px;
    font-size: clamp(13px, 4cqw, 16px);
  }
  .first {
    --_focus: var(--_ink);

    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
    justify-content: center;
    padding: 6px 8px;
  }
  .first .icon {
    width: 40px;
  }
  .first .sentence {
    flex-basis: 120px;
  }
  .pick {
    display: block;
    width: 100%;
    border-radius: 12px;
    transition: scale 80ms;
  }
  .pick:active,
  .legend:active {
    scale: 0.96;
  }
  .list [inert] {
    opacity: 0.22;
  }
  .cards {
    grid-template-columns: repeat(auto-fill, minmax(clamp(88px, 11cqw, 132px), 1fr));
    gap: 16px 11px;
    padding: 2px;
  }
  .nothing {
    margin-top: 48px;
    font-size: 20px;
    text-align: center;
  }
  .clear {
    justify-self: center;
  }

  .lines {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 420px), 1fr));
    gap: 12px;
  }
  .line {
    display: grid;
    grid-template-rows: 30px minmax(0, 1fr) minmax(58px, auto);
    gap: 2px;
    padding: 4px 8px 8px;
    border: 2px solid color-mix(in srgb, var(--hue) 70%, #fff);
    border-radius: 18px;
    background: linear-gradient(
      color-mix(in srgb, var(--hue) 48%, var(--_shade-2)),
      var(--_shade-2) 85%
    );
  }
  [data-element='fire'] {
    --hue: #f8402a;
  }
  [data-element='water'] {
    --hue: #1f93f5;
  }
  [data-element='earth'] {
    --hue: #4cb82e;
  }
  [data-element='air'] {
    --hue: #55b5cf;
  }
  [data-element='light'] {
    --hue: #e0a010;
  }
  [data-element='shadow'] {
    --hue: var(--_shade-7);
  }
  .line h3 {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  .line h3 .icon {
    width: 26px;
  }
  .line ol {
    --gap: clamp(6px, 3cqw, 16px);

    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: var(--gap);
    padding-bottom: 12px;
  }
  .line li {
    position: relative;
    display: grid;
    gap: 7px;
    font-size: 12px;
    text-align: center;
  }
  .line li + li::before {
    content: '';
    position: absolute;
    z-index: 1;
    top: 46%;
    left: calc(var(--gap) / -2 - 4px);
    width: 10px;
    height: 14px;
    background: #ffd21f;
    clip-path: polygon(0 0, 100% 50%, 0 100%, 20% 50%);
  }
  .legend {
    position: relative;
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 0 8px 0 4px;
    border: 2px solid #ffc928;
    border-radius: 14px;
    background: linear-gradient(100deg, #ffb020, #9c4600 22%, #5c2408);
    text-align: start;
  }
  .legend.missing {
    border-style: dashed;
    border-color: #c8922e;
    background: linear-gradient(100deg, var(--_shade-6), var(--_shade-2) 30%);
  }
  .legend fusion-portrait {
    flex: none;
    width: 54px;
  }
  .legend b {
    font-size: 18px;
  }
  .legend .rarity {
    font-size: 11px;
    vertical-align: 2px;
  }
  .legend small {
    font: 600 12px/1.1 var(--_font-text);
  }
  .legend > .icon {
    flex: none;
    width: 32px;
  }
`;
