import { css } from 'lit';

/** A range input. Set `--filled` on it to the share of the track that lies before the thumb. */
export const sliderStyles = css`
  input[type='range'] {
    --track: linear-gradient(
      90deg,
      #4cb82e var(--filled),
      color-mix(in srgb, var(--_ink) 20%, transparent) 0
    );

    width: 100%;
    height: 44px;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  input::-webkit-slider-runnable-track {
    height: 16px;
    border: 2px solid var(--_ink);
    border-radius: 8px;
    background: var(--track);
  }
  input::-moz-range-track {
    height: 12px;
    border: 2px solid var(--_ink);
    border-radius: 8px;
    background: var(--track);
  }
  input::-webkit-slider-thumb {
    width: 32px;
    height: 32px;
    margin-top: -10px;
    border: 2px solid var(--_ink);
    border-radius: 50%;
    background: radial-gradient(circle at 40% 30%, #fff3b0, #f0a21c 70%);
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 28px;
    height: 28px;
    border: 2px solid var(--_ink);
    border-radius: 50%;
    background: radial-gradient(circle at 40% 30%, #fff3b0, #f0a21c 70%);
  }
`;
