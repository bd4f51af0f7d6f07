import { MAX_CENTAVOS, toCentavos } from '../../../party/payments/rules/money.ts';

/** Centavos from reais as people type them: `50`, `49,90`, `R$ 1.000,00` or `1,000.00`. */
export function readAmount(text: string): number | undefined {
  const plain = text.replace(/R\$|\s/g, '').replace(/[.,](?=\d{3}(\D|$))/g, '');
  const centavos = toCentavos(plain.replace(',', '.'));
  return centavos !== undefined && centavos <= MAX_CENTAVOS ? centavos : undefined;
}
