import type { Language } from '../../core/locale.ts';

/** The players' clock, so that everyone who discusses a case reads the same time. */
const timeZone = 'America/Sao_Paulo';

/** Money is written the Brazilian way in both languages, as it is on a Pix receipt. */
export const reais = (centavos: number): string =>
  (centavos / 100).toLocaleString('pt-BR', { style: 'currency', currency: 'BRL' });

export class Format {
  readonly reais = reais;

  constructor(readonly language: Language) {}

  number(value: number): string {
    return value.toLocaleString(this.language);
  }

  signed(value: number): string {
    return value.toLocaleString(this.language, { signDisplay: 'exceptZero' });
  }

  /** Of a share from 0 to 1. */
  percent(share: number): string {
    return share.toLocaleString(this.language, { style: 'percent', maximumFractionDigits: 1 });
  }

  vira(amount: number): string {
    return `${this.number(amount)}\u00a0$VIRA`;
  }

  date(instant: number): string {
    return new Date(instant).toLocaleDateString(this.language, { timeZone, ...this.#day });
  }

  dateTime(instant: number): string {
    const time = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
    return new Date(instant).toLocaleString(this.language, { timeZone, ...this.#day, ...time });
  }

  /** English names the month, since 03/04 is two different days to its readers. */
  get #day(): Intl.DateTimeFormatOptions {
    const isNamed = this.language === 'en';
    return { day: '2-digit', month: isNamed ? 'short' : '2-digit', year: 'numeric' };
  }
}
