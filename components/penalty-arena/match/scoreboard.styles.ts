import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    container-type: inline-size;
  }
  .board {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    height: 3em;
    border: 1.5px solid var(--_panel-rim);
    border-radius: 0.75em;
    background: var(--panel);
    color: #fff;
    box-shadow: 0 3px #03062199;
    font: 4.4cqw / 1 var(--_font-display);
  }
  .sudden {
    border-color: #ff6b81;
    background: linear-gradient(#8c1247, #3d0c3f);
  }
  .team {
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding-inline: 0.2em 0;
    --colour: #ffd21f;
  }
  .opponent {
    direction: rtl;
    --colour: #ff4f7b;
  }
  .crest {
    flex: none;
    width: 2.1em;
  }
  .sheet {
    flex: 1;
    min-width: 0;
  }
  .name {
    display: block;
    padding-bottom: 0.2em;
    border-bottom: 1.5px solid var(--colour);
    text-align: start;
  }
  bdi {
    display: block;
    width: fit-content;
    max-width: 100%;
    overflow-x: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .markers {
    display: flex;
    gap: 0.17em;
    margin: 0.28em 0.1em 0;
    direction: ltr;
  }
  .opponent .markers {
    justify-content: end;
  }
  .marker {
    width: 0.82em;
    min-width: 0;
    border-radius: 50%;
    background: var(--_shade-1);
    color: #fff;
    box-shadow: inset 0 0 0 1.4px var(--_shade-7);
  }
  .marker text {
    font-size: 10px;
  }
  .goal,
  .saved,
  .golden {
    box-shadow: none;
    animation: pop 0.4s ease-out;
  }
  .goal {
    background: #35e07a;
  }
  .saved {
    background: #ff6b81;
  }
  .golden {
    background: #ffe03d;
  }

  .score {
    position: relative;
    display: flex;
    align-items: center;
    height: calc(3em - 3px);
    padding-inline: 0.35em;
    color: var(--night);
  }
  .score::before {
    position: absolute;
    inset: -1.5px 0;
    background: linear-gradient(#fff, #d5def8);
    clip-path: polygon(0 0, 100% 0, 95% 100%, 5% 100%);
    content: '';
  }
  b {
    position: relative;
    min-width: 0.9em;
    font: inherit;
    font-size: 1.9em;
    text-align: center;
    animation: pop 0.4s ease-out;
  }
  slot {
    position: relative;
    display: block;
    width: 3.2em;
    height: 3.2em;
  }
  @keyframes pop {
    from {
      transform: scale(1.8);
    }
  }
`;
