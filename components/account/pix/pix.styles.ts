import { css } from 'lit';

export const pixStyles = css`
  .step {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  /* It stays in sight on a short screen, wherever the player has scrolled to. */
  .problem {
    position: sticky;
    inset-block: 0;
    z-index: 1;
  }
  .packs {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 16px 10px;
    padding-top: 6px;
  }
  .packs li {
    display: grid;
  }
  .packs li:last-child:nth-child(odd) {
    grid-column: span 2;
  }
  .pack,
  .choice,
  .prize {
    border: 2px solid #f0a81c;
    border-radius: 18px;
    background: radial-gradient(75% 70% at 50% 35%, var(--_shade-5), var(--_shade-2));
    color: #ffe03d;
    font: 400 clamp(19px, 6.2cqw, 23px) / 1.1 var(--_font-display);
  }
  .pack {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    justify-items: center;
    padding: 12px 8px 8px;
    box-shadow: 0 4px 0 #6b3800;
    transition: translate 60ms;
  }
  .pack:disabled {
    opacity: 0.7;
  }
  .pack:active {
    translate: 0 4px;
    box-shadow: none;
  }
  @media (hover: hover) {
    .pack:hover {
      filter: brightness(1.15);
    }
  }
  .hoard {
    width: min(100%, 116px);
  }
  .bonus {
    position: absolute;
    top: -11px;
    padding: 3px 9px;
    border: 2px solid #4d0622;
    border-radius: 11px;
    background: #cf1456;
    color: #fff;
    font-size: 13px;
  }
  .tag {
    justify-self: stretch;
    padding: 7px 0 9px;
    border-radius: 11px;
    background: #0b8043;
    box-shadow: inset 0 -4px 0 #0004;
    color: #fff;
    font-size: 0.85em;
  }
  .choice {
    display: flex;
    justify-content: space-between;
    padding: 9px 14px;
  }
  .choice > :last-child {
    color: #fff;
  }
  .test {
    display: grid;
    gap: 6px;
    padding: 8px 10px;
    border: 2px dashed #7a4200;
    border-radius: 14px;
    background: #fff1bd;
    color: #3d2200;
    font-size: 13px;
    --_focus: #3d2200;
  }
  .link:last-child {
    margin-block: -6px -10px;
  }
  .outcome {
    display: grid;
    gap: 8px;
    justify-items: center;
    padding-block: 6px;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  .outcome h3 {
    font-size: 23px;
  }
  .badge {
    width: 72px;
    height: 72px;
    padding: 14px;
    border-radius: 50%;
    background: var(--tint);
  }
  .outcome > .coin {
    width: 64px;
    height: 64px;
    margin-top: 20px;
    animation: spin 700ms ease-in-out infinite alternate;
  }
  .prize {
    position: relative;
    display: grid;
    justify-items: center;
    justify-self: stretch;
    padding: 14px;
    overflow: hidden;
    font-size: 40px;
  }
  .prize > :not(.burst) {
    animation: land 500ms cubic-bezier(0.34, 1.7, 0.64, 1);
  }
  .prize .hoard {
    width: 170px;
  }
  .burst .coin {
    --far: calc(var(--side) * 50px);

    position: absolute;
    top: 45%;
    z-index: 1;
    left: calc(50% - 14px);
    font-size: 26px;
    opacity: 0;
    animation: fly 800ms calc(var(--side) * var(--side) * 25ms) ease-out 3;
  }
  .burst :nth-child(1) {
    --side: -3;
  }
  .burst :nth-child(2) {
    --side: -2;
  }
  .burst :nth-child(3) {
    --side: -1;
  }
  .burst :nth-child(4) {
    --side: 1;
  }
  .burst :nth-child(5) {
    --side: 2;
  }
  .burst :nth-child(6) {
    --side: 3;
  }
  @keyframes spin {
    to {
      scale: 0.15 1;
    }
  }
  @keyframes land {
    from {
      scale: 0.3;
    }
  }
  @keyframes fly {
    10%,
    75% {
      opacity: 1;
    }
    to {
      translate: var(--far) calc(var(--side) * var(--side) * 9px - 100px);
      rotate: calc(var(--side) * 90deg);
    }
  }
`;
