import { css } from 'lit';

/** The machine itself. Its gloss is an inner shadow, since no text may sit on a gradient. */
export const cardStyles = css`
  .card {
    position: relative;
    display: grid;
    gap: clamp(14px, 1.6cqw, 20px);
    margin-top: 26px;
    padding: 44px clamp(16px, 4cqw, 48px) 8px;
    border-radius: clamp(32px, 5cqw, 48px);
    background: var(--surface);
    box-shadow:
      inset 0 2px 1px #fff4fa2b,
      inset 0 14px 22px -16px #fff4fa40,
      0 24px 50px -20px #0b0413;
    user-select: none;
    -webkit-user-select: none;
  }
  .blob {
    position: absolute;
    top: -52px;
    right: -6px;
    width: 96px;
    filter: drop-shadow(0 8px 8px #0b041399);
    pointer-events: none;
    animation: drift 12s ease-in-out infinite;
  }
  .toggle {
    position: relative;
    display: grid;
    grid-template-columns: 1fr 1fr;
    padding: 5px;
    border-radius: 99px;
    background: var(--surface);
    box-shadow: inset 0 0 0 2px #b79cc966;
  }
  .indicator {
    position: absolute;
    inset: 5px 50% 5px 5px;
    border-radius: inherit;
    background: var(--mode);
    transition:
      transform 420ms var(--spring),
      background-color 160ms;
  }
  .card.normal .indicator {
    transform: translateX(100%);
  }
  label {
    position: relative;
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
    min-height: clamp(48px, 4.4cqw, 56px);
    font: 700 clamp(14px, 4.3cqw, 17px) / 1 var(--display);
    transition: color 160ms;
  }
  label:has(:checked) {
    color: var(--plum);
  }
  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 99px;
    appearance: none;
    cursor: pointer;
  }
  .draw {
    min-height: clamp(68px, 6.6cqw, 84px);
    border-radius: 99px;
    background: var(--mode);
    box-shadow:
      inset 0 4px 3px -1px #fff4fa99,
      inset 0 -6px 6px -2px #1b0f2b38;
    color: var(--plum);
    font: 700 clamp(24px, 4cqw, 36px) / 1 var(--display);
    letter-spacing: -0.02em;
    transition:
      scale 300ms var(--spring),
      background-color 160ms;
  }
  .draw:active {
    scale: 0.96;
    transition-duration: 60ms;
  }
  .capsule {
    position: relative;
    display: grid;
    justify-items: center;
    padding: 18px 0 12px;
    border: 4px solid var(--lime);
    border-radius: 999px;
    background: var(--plum);
    color: var(--muted);
  }
  .flash,
  .glow {
    position: absolute;
    inset: -4px;
    border-radius: inherit;
  }
  .flash {
    background: var(--lime);
  }
  .glow {
    box-shadow: 0 0 34px 4px #c6ff3d80;
  }
  .number {
    color: var(--lime);
    font: 700 clamp(56px, 12cqw, 128px) / 1 var(--display);
    letter-spacing: -0.02em;
  }
  .number.empty {
    color: var(--muted);
  }
  .history {
    display: flex;
    gap: 8px;
    justify-content: center;
    min-height: 44px;
    list-style: none;
  }
  p.history {
    align-items: center;
    color: var(--muted);
  }
  /* A new chip is there at once, and shows itself when its number has finished counting. */
  .chip {
    display: flex;
    flex: 0 1 96px;
    gap: 5px;
    align-items: center;
    justify-content: center;
    border-radius: 99px;
    background: var(--mode);
    color: var(--plum);
    font: 700 22.66px/1 var(--display);
  }
  .chip.fresh {
    animation: land 320ms var(--spring) 900ms backwards;
  }
  .chip.turbo.fresh {
    animation-delay: 250ms;
  }
  .chip .paw {
    height: 16px;
  }
  .connecting {
    position: absolute;
    top: 14px;
    left: clamp(28px, 5cqw, 60px);
    color: var(--muted);
    animation: land 200ms 600ms backwards;
  }
  .trouble {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 14px;
    align-items: center;
    justify-content: center;
    padding-bottom: 16px;
    font-weight: 600;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .trouble button {
    min-height: 44px;
    padding: 0 20px;
    border: 2px solid var(--pink);
    border-radius: 99px;
  }
  @keyframes land {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }

  @container (min-width: 700px) {
    .card {
      padding-top: 60px;
    }
    .blob {
      top: -104px;
      right: 12px;
      width: 160px;
    }
  }
`;
