import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../../core/icons.ts';

export interface Choice {
  id: string;
  name: string;
  detail: string;
  /** Whether it is ticked, in words. */
  status: string;
  checked: boolean;
  disabled: boolean;
  change: (checked: boolean) => void;
}

/** A checkbox as large as its card, which also says its state in words. */
export const choice = (it: Choice): TemplateResult =>
  html`<label class="row choice">
    <span class="box">
      <input
        type="checkbox"
        aria-labelledby="${it.id}-name"
        aria-describedby="${it.id}-detail"
        .checked=${live(it.checked)}
        ?disabled=${it.disabled}
        @change=${({ target }: Event) => it.change((target as HTMLInputElement).checked)}
      />
      ${icon('M5 13l5 5 9-11')}
    </span>
    <span class="grow">
      <span class="name" id="${it.id}-name">${it.name}</span>
      <small id="${it.id}-detail">${it.detail}</small>
      <small class="status">${it.status}</small>
    </span>
  </label>`;
