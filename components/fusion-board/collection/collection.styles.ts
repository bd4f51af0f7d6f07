import { css } from 'lit';
import { progressStyles } from '../../core/progress.styles.ts';

/** The page and its controls: above the list on a phone, and beside it on a wide screen. */
export const collectionStyles = css`
  :host {
    position: absolute;
    inset: 0;
    display: block;
    container: page / size;
    background:
      radial-gradient(
        circle at 20% 0,
        color-mix(in srgb, var(--_shade-6) 65%, transparent),
        #0000 55%
      ),
      repeating-linear-gradient(135deg, #ffffff06 0 22px, #0000 0 44px), var(--_shade-2);
    font: 400 16px/1.15 var(--_font-display);
  }
  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
    max-width: 1240px;
    height: 100%;
    margin-inline: auto;
    padding: calc(var(--_top) + 12px) 0 var(--_bottom);
  }
  header {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 8px 10px;
    padding: 0 10px;
    border-bottom: 3px solid #f5ad28;
  }
  .hero {
    display: none;
    color: var(--_shade-2);
  }
  .progress {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 2px;
    margin-bottom: 4px;
    padding: 2px 10px 6px;
  }
  .progress :is(h2, b) {
    font: 400 19px/1.15 var(--_font-display);
  }
  ${progressStyles}
  progress {
    --filled: linear-gradient(#b5ee5c, #4cb82e);

    grid-column: 1 / -1;
    width: 100%;
    height: 11px;
    border: 2px solid var(--_ink);
    background: var(--_shade-4);
  }
  .button.evolve {
    padding-inline: 0.7em;
    font-size: 21px;
  }
  .badge {
    position: absolute;
    top: -9px;
    right: -7px;
    min-width: 24px;
    padding: 2px 5px;
    border: 2px solid #fff;
    border-radius: 12px;
    background: #d01c3c;
    color: #fff;
    font-size: 14px;
  }
  .tools,
  .rarities {
    display: flex;
    grid-column: 1 / -1;
    gap: 8px;
  }
  .segments {
    background: var(--_shade-1);
  }
  .tools .segments span {
    padding-inline: 12px;
  }
  [type='search'] {
    flex: 1;
    width: 0;
    min-height: 44px;
    padding: 0 12px;
    border: 2px solid var(--_shade-5);
    border-radius: 14px;
    background: var(--_shade-1);
    color: #fff;
    font: 600 16px var(--_font-text);
    color-scheme: dark;
  }
  ::placeholder {
    color: var(--_shade-8);
  }
  [data-rarity='all'] {
    --light: #fff;
    --main: var(--_paper);
    --deep: var(--_shade-5);
  }
  .rarities {
    gap: 3px;
  }
  .rarities button {
    flex: 1;
    min-height: 46px;
    border-top: 4px solid var(--main);
    border-radius: 12px 12px 0 0;
    background: var(--_shade-2);
    color: #e4d4f7;
    font-size: 15px;
  }
  .rarities small {
    font-size: 12px;
  }
  .rarities [aria-pressed='true'] {
    border-color: var(--light);
    background: linear-gradient(var(--light), var(--main));
    color: var(--_shade-1);
  }
  .counters {
    display: grid;
    gap: 5px;
    align-content: start;
    padding: 10px 6px 10px 3px;
    overflow-y: auto;
    scrollbar-width: none;
  }
  .counters button {
    position: relative;
    display: grid;
    place-items: center;
    width: 44px;
    min-height: 54px;
    padding: 3px 0;
    border: 2px solid var(--_shade-5);
    border-radius: 12px;
    background: var(--_shade-2);
    font-size: 13px;
  }
  .counters .icon {
    width: 28px;
  }
  .counters [aria-pressed='true'] {
    border-color: #ffd21f;
    background: var(--_shade-5);
  }

  @container page (width >= 760px) {
    .page {
      grid-template: minmax(0, 1fr) / 290px minmax(0, 1fr) auto;
    }
    header {
      display: flex;
      flex-direction: column;
      grid-column: 1;
      gap: 10px;
      padding: 0 14px 14px;
      overflow-y: auto;
      border: 0;
    }
    .hero {
      display: block;
      flex: none;
      align-self: center;
      width: clamp(0px, 100cqh - 560px, 220px);
      background: radial-gradient(closest-side, #ffd98a77, #0000);
    }
    .rarities {
      flex-direction: column;
    }
    .rarities button {
      display: flex;
      align-items: center;
      justify-content: space-between;
      min-height: 44px;
      padding: 0 14px;
      border-top: 0;
      border-left: 8px solid var(--main);
      border-radius: 12px;
      font-size: 18px;
    }
    .rarities small {
      font-size: 16px;
    }
    .counters {
      padding-right: 14px;
    }
    .counters button {
      width: 64px;
      min-height: 72px;
      font-size: 17px;
    }
    .counters .icon {
      width: 38px;
    }
  }
`;
