import { css } from 'lit';

export const lockerStyles = css`
  .bench {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    padding: 6px;
    border: 2.5px solid var(--_shade-1);
    border-radius: 16px;
    background: linear-gradient(
      var(--_shade-2),
      var(--_shade-4) 64%,
      #fff 0 65%,
      #0f7a3a 0,
      #08683a
    );
    color: #fff;
  }
  .bench button {
    --_focus: #fff;

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    justify-items: center;
    padding: 4px 4px 2px;
    border-radius: 12px;
    font: 400 16px/1 var(--_font-display);
  }
  .bench .picture {
    width: 100%;
    max-width: 96px;
    animation: dress 0.3s ease-out;
  }
  .bench span {
    padding: 5px 8px;
    border-radius: 13px;
  }
  .bench [aria-pressed='true'] {
    background: radial-gradient(closest-side at 50% 40%, #fff8, #fff0);
  }
  .bench [aria-pressed='true'] span {
    background: #ffd21f;
    color: #3d2200;
  }
  @keyframes dress {
    from {
      scale: 1.25;
    }
  }
  ul {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    grid-auto-rows: 1fr;
    gap: 12px 10px;
  }
  .tile {
    font-size: 15px;
  }
  .tile .picture {
    width: 72px;
  }
  .tile small {
    margin-top: 3px;
    font: 700 12px/1.15 var(--_font-text);
  }
  .tile.worn {
    --ground: #08683a;
    --rim: #b6f23a;
  }
  .tile.locked {
    --ground: var(--_shade-3);
    --rim: #59618c;
  }
`;
