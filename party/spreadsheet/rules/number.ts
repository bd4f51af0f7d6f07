/** Three digits after a mark are thousands, since no amount here has three decimals. */
const AMOUNT = /^(\d{1,12}|[1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3}){0,2})(?:(?!\2)[.,](\d{1,2}))?$/;
const PLAIN = /^(\d{1,12})()[.,](\d{1,2})$/;

function hundredthsOf(text: string): number | undefined {
  const bare = text.trim().replace(/\s/g, ' ');
  const [, whole, , fraction = ''] = PLAIN.exec(bare) ?? AMOUNT.exec(bare) ?? [];
  return whole ? Number(whole.replace(/\D/g, '') + fraction.padEnd(2, '0')) : undefined;
}

/** "R$ 1.234,50" and "1234.5" as 123450. */
export const readCentavos = (text: string): number | undefined =>
  hundredthsOf(text.replace(/^(R\$|BRL)|(R\$|BRL|reais)$/i, ''));

/** "1.500" and "1500,00" as 1500. A fraction is not rounded: it is no count. */
export function readCount(text: string): number | undefined {
  const hundredths = hundredthsOf(text);
  return hundredths !== undefined && hundredths % 100 === 0 ? hundredths / 100 : undefined;
}
