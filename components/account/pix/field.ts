import { html, type TemplateResult } from 'lit';

const KINDS = {
  email: { keyboard: 'email', autocomplete: 'email', example: 'nome@email.com' },
  cpf: { keyboard: 'numeric', autocomplete: 'off', example: '000.000.000-00' },
  limit: { keyboard: 'decimal', autocomplete: 'off', example: '50' },
};

interface Options {
  /** On Enter. A sandboxed frame does not let a form submit. */
  submit: () => void;
  /** The code of the last problem, which may be `invalid_` and this field's name. */
  fault?: string;
  value?: string;
}

export function field(
  name: keyof typeof KINDS,
  label: string,
  { submit, fault, value = '' }: Options,
): TemplateResult {
  const { keyboard, autocomplete, example } = KINDS[name];
  return html`<label class="field">
    ${label}
    <input
      name=${name}
      inputmode=${keyboard}
      autocomplete=${autocomplete}
      placeholder=${example}
      autocapitalize="off"
      spellcheck="false"
      maxlength="254"
      aria-invalid=${fault === `invalid_${name}`}
      .value=${value}
      @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && submit()}
    />
  </label>`;
}
