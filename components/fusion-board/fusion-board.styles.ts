import { css } from 'lit';

export const fusionBoardStyles = css`
  .root {
    --_background: var(--vira-background, #2c1345);
    --_secondary: var(--vira-secondary, #7431bd);
    --_panel: var(--vira-panel, #fff4de);
    --_panel-rim: var(--vira-panel-rim, #f0a21c);
    --_panel-text: var(--vira-panel-text, #3a1430);
    --_ink: #3a1430;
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
  vira-dialog::part(panel) {
    background: linear-gradient(
      var(--_panel),
      color-mix(in srgb, var(--_panel) 80%, var(--_panel-rim))
    );
  }
`;
