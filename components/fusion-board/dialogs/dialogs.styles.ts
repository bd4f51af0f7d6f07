import { css } from 'lit';

export const dialogStyles = css`
  /* The account's dialog is rendered beside these, and keeps its own type. */
  vira-dialog.own {
    font: 400 16px/1.15 var(--_font-display);
  }
  .task {
    font-size: 19px;
    text-align: center;
    text-wrap: balance;
  }
  .well {
    position: relative;
    border-radius: 14px;
    background: #232b4a;
    color: #fff;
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
  .link {
    justify-self: center;
    min-height: 44px;
    margin-block: -12px -8px;
    text-decoration: underline;
  }
  .portrait {
    justify-self: center;
    width: 170px;
    margin-top: -50px;
  }

  .recipes {
    display: grid;
    gap: 8px;
    padding: 8px;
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
    text-transform: capitalize;
  }

  .victory::part(heading),
  .defeat::part(heading) {
    padding-inline: 34px;
    color: #fff;
    font-size: 32px;
  }
  .victory::part(heading) {
    background: #14873a;
  }
  .defeat::part(heading) {
    background: #c4213f;
  }

  .showcase {
    position: relative;
    display: grid;
    justify-items: center;
    font-size: clamp(40px, 9cqh, 62px);
  }
  .showcase .guardian {
    width: 2.5em;
    margin-bottom: -0.3em;
  }
  .rays,
  .fireworks {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .rays {
    overflow: clip;
    border-radius: 16px;
    background: radial-gradient(#ffb347, #d9528a 55%, #6a2aa8);
  }
  .rays .icon {
    position: absolute;
    inset: calc(50% - 200px);
    width: 400px;

    animation: turn 30s linear infinite;
  }
  .fireworks .icon {
    position: absolute;
    top: 10%;
    left: 6%;
    width: 1.2em;
    opacity: 0;
    animation: burst 0.8s ease-out 3;
  }
  .fireworks .icon:nth-child(even) {
    left: 70%;
    animation-delay: 0.35s;
  }
  .fireworks .icon:nth-child(3n) {
    top: 45%;
    animation-delay: 0.2s;
  }
  .fireworks .icon:nth-child(n + 4) {
    margin: -0.1em 0.3em;
    animation-duration: 0.65s;
  }
  .showcase .stars {
    position: relative;
    margin-bottom: 0.1em;
  }
  .showcase .stars .icon {
    animation: land 0.4s 0.25s backwards cubic-bezier(0.3, 1.5, 0.6, 1);
  }
  .showcase .stars .icon:nth-child(2) {
    margin-inline: 0.08em;
    scale: 1.15;
    animation-delay: 0.55s;
  }
  .showcase .stars .icon:nth-child(3) {
    animation-delay: 0.85s;
  }
  .summary {
    display: flex;
    gap: 6px;
    margin: 0;
    text-align: center;
  }
  .summary > div {
    flex: auto;
    padding: 5px 4px;
    border-radius: 12px;
    background: #a8560f22;
  }
  dt {
    font-size: 14px;
  }
  dd {
    display: grid;
    place-items: center;
    min-height: 28px;
    margin: 0;
    font-size: 22px;
  }
  dd .goals {
    flex-wrap: wrap;
    font-size: 12px;
  }

  .shortfall {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .shortfall .guardian {
    width: min(130px, 36cqw, 21cqh);
    margin-top: -12px;
    scale: -1 1;
  }
  .shortfall .plaque {
    padding: 16px 12px 10px;
    font-size: 18px;
  }
  .shortfall .goals {
    flex-direction: column;
    gap: 2px;
  }
  .drops {
    display: flex;
    padding: 14px 6px 8px;
  }
  .drops .tag {
    position: absolute;
    top: -9px;
    left: 50%;
    translate: -50%;
  }
  .drops .icon {
    flex: 1;
    width: 0;
    height: 30px;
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

  @keyframes turn {
    to {
      transform: rotate(1turn);
    }
  }
  @keyframes burst {
    from {
      transform: scale(0.2);
    }
    0%,
    60% {
      opacity: 1;
    }
    to {
      transform: scale(1.3);
    }
  }
  @keyframes land {
    from {
      transform: scale(2.4) rotate(-40deg);
      opacity: 0;
    }
  }
`;
