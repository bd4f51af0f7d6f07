import { css } from 'lit';

export const mapStyles = css`
  :host {
    position: absolute;
    inset: 0;
    display: block;
    container: map / size;
    isolation: isolate;
    overflow: clip;
    font: 400 16px/1.15 var(--_font-display);
  }
  .scroller {
    /* One unit of the map. */
    --u: clamp(0.78px, 100cqw / 375, 1.15px);

    position: absolute;
    z-index: 0;
    inset: 0;
    display: grid;
    align-content: safe end;
    padding: var(--_top, 0) 0 var(--_bottom, 0);
    overflow: hidden auto;
    overscroll-behavior: contain;
    scrollbar-width: none;
    background: linear-gradient(var(--above) 50%, var(--below) 0);
    font-size: calc(16 * var(--u));
  }
  .land {
    position: relative;
    height: calc(var(--height) * var(--u));
    overflow: clip;
  }
  .scenery {
    position: absolute;
    top: 0;
    left: calc(50% - 1100 * var(--u));
    width: calc(2200 * var(--u));
    height: 100%;
    pointer-events: none;
  }
  /* Dims what passes under the currencies and the worlds. */
  :host::before {
    content: '';
    position: absolute;
    z-index: 1;
    inset: 0 0 auto;
    height: calc(var(--_top, 0px) + 40px);
    background: linear-gradient(
      color-mix(in srgb, var(--_shade-1) 90%, transparent) 20%,
      color-mix(in srgb, var(--_shade-1) 0%, transparent)
    );
    pointer-events: none;
  }
  .worlds {
    position: absolute;
    z-index: 1;
    top: var(--_top, 0);
    left: 50%;
    display: flex;
    gap: 6px;
    width: max-content;
    max-width: 100%;
    padding: 6px 6px 10px;
    overflow: auto;
    scrollbar-width: none;
    translate: -50%;
  }
  .world {
    position: relative;
    display: grid;
    flex: none;
    align-content: center;
    justify-items: center;
    min-width: 58px;
    height: 54px;
    padding: 0 4px;
    border: 2px solid var(--_shade-7);
    border-radius: 15px;
    background: linear-gradient(var(--_shade-4), var(--_shade-2));
    box-shadow:
      0 0 0 2px var(--_shade-1),
      0 3px 0 2px var(--_shade-1);
    color: #fff;
  }
  .world:active {
    translate: 0 2px;
  }
  .emblem {
    width: 30px;
    height: 30px;
    overflow: clip;
    border-radius: 9px;
  }
  .emblem svg {
    width: 100%;
    height: 100%;
  }
  .volcano .emblem {
    background: linear-gradient(var(--_shade-5), #ff9a5c);
  }
  .glacier .emblem {
    background: linear-gradient(#101a56, #3f9fc8);
  }
  .sky .emblem {
    background: linear-gradient(#0b0c3a, var(--_shade-5));
  }
  .name {
    display: none;
  }
  .count {
    display: flex;
    gap: 0.15em;
    align-items: center;
    font-size: 12px;
  }
  .count .icon {
    width: 1.15em;
  }
  .world[aria-current] {
    grid-template-columns: auto 1fr;
    column-gap: 7px;
    justify-items: start;
    padding-right: 10px;
    border-color: #f5ad28;
    background: linear-gradient(#fffaf0, var(--_paper));
    color: var(--_ink);
  }
  [aria-current] .emblem {
    grid-row: span 2;
    width: 42px;
    height: 42px;
  }
  [aria-current] .name {
    display: block;
    align-self: end;
  }
  [aria-current] .count {
    align-self: start;
    font-size: 15px;
  }
  .guide {
    display: none;
  }
  @container map (width < 345px) {
    [aria-current] .emblem {
      display: none;
    }
    .world[aria-current] {
      grid-template-columns: auto;
      padding-left: 10px;
    }
  }
  @container map (width >= 900px) {
    .worlds,
    .guide {
      position: absolute;
      top: var(--_top, 0);
      bottom: var(--_bottom, 0);
      display: grid;
      gap: 18px;
      align-content: safe center;
      width: min(270px, 50% - 220px);
      padding: 20px 16px;
      overflow: hidden auto;
      scrollbar-width: none;
      translate: none;
    }
    .worlds {
      left: max(0px, 50% - 620px);
    }
    .guide {
      right: max(0px, 50% - 620px);
      gap: 32px;
    }
    .world,
    .world[aria-current] {
      grid-template-columns: auto 1fr;
      column-gap: 10px;
      justify-items: start;
      height: auto;
      padding: 7px;
      border-width: 3px;
      border-radius: 20px;
      text-align: start;
    }
    .world .emblem {
      grid-row: span 2;
      width: 80px;
      height: 80px;
      border-radius: 13px;
    }
    .world .name {
      display: block;
      align-self: end;
      font-size: 19px;
    }
    .world .count {
      align-self: start;
      margin-top: 3px;
      font-size: 18px;
    }
    .guide .plaque {
      --_focus: var(--_ink);

      display: grid;
      gap: 10px;
      padding: 24px 12px 12px;
      text-align: center;
    }
    .guide .tag {
      font-size: 17px;
    }
    .guide .goals {
      flex-wrap: wrap;
      font-size: 20px;
    }
    .hoard {
      display: flex;
      flex-wrap: wrap;
      gap: 6px 14px;
      justify-content: center;
    }
  }
`;
