/** Text without its letter case, accents and punctuation: "Preço ($VIRA)" is "preco-vira". */
export const slugOf = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');

const YES = ['sim', 's', 'verdadeiro', 'yes', 'y', 'true', 'x', '1'];
const NO = ['nao', 'n', 'falso', 'no', 'false', '0'];

export function readFlag(text: string): boolean | undefined {
  const word = slugOf(text);
  return [...YES, ...NO].includes(word) && !text.startsWith('-') ? YES.includes(word) : undefined;
}
