import { css } from 'lit';

export const loadingStyles = css`
  .loading {
    position: relative;
    height: 100%;
    font-size: clamp(13px, min(100cqw / 23.4, 100cqh / 38), 24px);
  }
  .vista {
    bottom: 10em;
    left: calc(50% - max(50%, 24em));
    width: max(100%, 40em);
    height: calc(100% - 10em);
  }
  h2 {
    position: absolute;
    top: 10%;
    left: 50%;
    width: 21em;
    font: inherit;
    translate: -50%;
  }
  ::slotted(*) {
    height: 8em;
    padding-inline: 3em;
  }
  .wait {
    position: absolute;
    bottom: 0;
    left: 50%;
    display: grid;
    gap: 0.6em;
    width: min(100% - 2em, 22em);
    padding: 1em 1.2em 1.3em;
    text-align: center;
    translate: -50%;
  }
  .wait b {
    font-size: 1.6em;
    letter-spacing: 0.06em;
  }
  .bar {
    height: 1.5em;
    overflow: clip;
    border: 0.16em solid var(--_panel-rim);
    border-radius: 1em;
    background: var(--_shade-1);
  }
  .bar i {
    display: block;
    height: 100%;
    border-radius: 1em;
    background: linear-gradient(#c6ff7a, #58c62c 55%, #3a9c1c);
    transition: translate 250ms ease-out;
  }
  strong {
    display: block;
    margin-bottom: 0.3em;
    font: 400 1.25em/1.15 var(--_font-display);
  }
  .code {
    overflow-wrap: anywhere;
    user-select: text;
    -webkit-user-select: text;
  }
`;
