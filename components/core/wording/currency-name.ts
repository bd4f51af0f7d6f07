import { Directive, directive, type Part } from 'lit/directive.js';
import { DEFAULT_CURRENCY, wordingOf } from '../locale.ts';

class CurrencyName extends Directive {
  render(): string {
    return DEFAULT_CURRENCY;
  }

  override update({ options }: Part): string {
    return options?.host ? wordingOf(options.host).currency : this.render();
  }
}

/** The currency's name in the game that renders it, for markup that is handed no `Locale`. */
export const currencyName = directive(CurrencyName);
