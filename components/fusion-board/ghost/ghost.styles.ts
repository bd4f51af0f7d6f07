import { css } from 'lit';

export const ghostStyles = css`
  :host {
    position: absolute;
    inset: 0;
    display: block;
    container-type: size;
    background:
      radial-gradient(70% 26% at 15% 100%, #9fe8ff38, #0000),
      radial-gradient(
        70% 30% at 90% 96%,
        color-mix(in srgb, var(--_shade-7) 35%, transparent),
        #0000
      ),
      radial-gradient(1.5px 1.5px at 30px 40px, #fffa, #0000) 0 0 / 130px 110px,
      radial-gradient(1.5px 1.5px at 70px 20px, #fff7, #0000) 0 0 / 97px 173px,
      linear-gradient(#10164a, #27306b 55%, var(--_shade-2));
    font: 400 16px/1.15 var(--_font-display);
  }
  .scroll {
    position: absolute;
    inset: var(--_top) 0 var(--_bottom);
    display: grid;
    grid-template:
      'title' auto 'haunt' minmax(70px, 1fr) 'idea' auto 'last' auto 'start' auto /
      minmax(0, 440px);
    gap: 10px;
    justify-content: center;
    padding: 8px 14px 18px;
    overflow: hidden auto;
    scrollbar-width: thin;
    text-align: center;
  }
  header {
    grid-area: title;
    display: grid;
    grid-template-columns: 44px 1fr 44px;
    align-items: center;
  }
  h2 {
    font: inherit;
    font-size: clamp(20px, 7cqw, 44px);
    text-shadow: 0 3px 0 var(--_shade-1);
  }
  .haunt {
    grid-area: haunt;
    position: relative;
    background: radial-gradient(closest-side, #9fe8ff55, #0000);
  }
  /* A still drawing, so that the tint is worked out once and only the drifting is composited. */
  fusion-dragon {
    position: absolute;
    top: 50%;
    left: 50%;
    height: min(92%, 380px, 70cqw);
    translate: -50% -50%;
    opacity: 0.72;
    filter: grayscale(1) sepia(1) hue-rotate(155deg) saturate(2) brightness(1.05)
      drop-shadow(0 0 12px #9fe8ff);
    animation: drift 2.6s ease-in-out infinite alternate;
  }
  .idea {
    grid-area: idea;
    font-size: 15px;
  }
  .idea small {
    color: #bfeeff;
  }
  .last {
    --_focus: var(--_ink);

    grid-area: last;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px 10px;
    align-items: center;
    margin-top: 12px;
    padding: 14px 12px 8px;
    text-align: start;
  }
  .last > .sentence,
  .duel {
    grid-column: 1 / -1;
  }
  .last small {
    font: 600 13px/1.3 var(--_font-text);
  }
  .duel {
    gap: 3px;
  }
  .duel li {
    display: flex;
    gap: 8px;
    justify-content: space-between;
    padding: 4px 10px;
    border-radius: 10px;
    background: #27306b;
    color: #d9f6ff;
  }
  .duel li:first-child {
    background: #ffd75e;
    color: inherit;
  }
  .start {
    grid-area: start;
    display: grid;
    gap: 8px;
    margin-top: 6px;
  }
  .start .button {
    min-height: 58px;
    font-size: 28px;
  }

  /* The start stays in sight, and the last race is a scroll away. */
  @container (max-height: 680px) {
    .scroll {
      grid-template-areas: 'title' 'haunt' 'idea' 'start' 'last';
    }
  }
  @container (min-width: 720px) and (min-aspect-ratio: 1) {
    .scroll {
      grid-template:
        'haunt .' 1fr 'haunt title' auto 'haunt idea' auto 'haunt last' auto 'haunt start' auto
        'haunt .' 1fr / minmax(0, 520px) minmax(0, 460px);
      gap: 18px 32px;
    }
    h2 {
      font-size: clamp(26px, 3cqw, 38px);
    }
    fusion-dragon {
      height: min(86%, 440px, 38cqw);
    }
    .idea {
      font-size: 19px;
    }
    .last {
      gap: 12px;
      padding: 20px 18px 14px;
      font-size: 19px;
    }
  }
  @keyframes drift {
    from {
      transform: translateY(3%);
    }
    to {
      transform: translateY(-3%);
    }
  }
`;
