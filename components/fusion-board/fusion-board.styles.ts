import { css } from 'lit';

export const fusionBoardStyles = css`
  .root {
    --_secondary: var(--vira-secondary, #7431bd);
    --_panel: var(--vira-panel, #fff4de);
    --_panel-rim: var(--vira-panel-rim, var(--_brand-7, #f0a21c));
    --_panel-text: var(--vira-panel-text, var(--_on-panel, var(--_ink)));
    --_paper: var(--_brand-paper, #ffe6c2);
    --_ink: var(--_brand-2, #3a1430);
    --_shade-1: var(--_brand-1, #1a0828);
    --_shade-2: var(--_brand-2, #2a1040);
    --_shade-3: var(--_brand-3, #3d1a63);
    --_shade-4: var(--_brand-4, #54287a);
    --_shade-5: var(--_brand-5, #6a2aa8);
    --_shade-6: var(--_brand-6, #8440cc);
    --_shade-7: var(--_brand-7, #a874d6);
    --_shade-8: var(--_brand-8, #d9c8f0);
  }
  .screen {
    position: absolute;
    inset: 0;
    isolation: isolate;
  }
  .still,
  .still ~ vira-dialog {
    --_idle: paused;
  }
  vira-dialog::part(dialog) {
    background: linear-gradient(
      var(--_panel),
      color-mix(in srgb, var(--_panel) 80%, var(--_panel-rim))
    );
  }
`;
