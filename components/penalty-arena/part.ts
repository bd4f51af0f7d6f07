import { css } from 'lit';
import { baseStyles } from '../core/base.styles.ts';
import { InnerElement } from '../core/inner-element.ts';
import { Locale } from '../core/locale.ts';
import { STRINGS, type ArenaStrings } from './strings.ts';

export const partStyles = [
  baseStyles,
  css`
    ul,
    ol {
      list-style: none;
    }
    svg {
      display: block;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
  `,
];

/** An inner element of the arena: it takes properties, fires events and knows no socket. */
export class ArenaPart extends InnerElement {
  readonly #locale = new Locale(this, STRINGS);

  protected get text(): ArenaStrings {
    return this.#locale.t;
  }
}
