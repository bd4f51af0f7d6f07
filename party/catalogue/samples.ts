import type { Chance } from '../platform/rules/chance.ts';
import type { ItemFields } from './protocol.ts';
import type { Stockroom } from './stockroom.ts';

const STOCK = 25;

/** The brands are made up. */
const SAMPLES: Record<string, Omit<ItemFields, 'sample' | 'listed'>> = {
  'sample-cinema': {
    kind: 'gift-card',
    name: { 'pt-BR': 'Ingresso Cine Tatu-Bola', en: 'Cine Tatu-Bola ticket' },
    description: { 'pt-BR': 'Uma sessão, com pipoca.', en: 'One film, with popcorn.' },
    price: 300,
  },
  'sample-snack': {
    kind: 'gift-card',
    name: { 'pt-BR': 'Vale Pastel do Dragão', en: 'Pastel do Dragão voucher' },
    description: { 'pt-BR': 'Um pastel e um caldo de cana.', en: 'A pastry and a cane juice.' },
    price: 150,
  },
  'sample-shirt': {
    kind: 'loyalty',
    name: { 'pt-BR': 'Camisa do Vira F.C.', en: 'Vira F.C. shirt' },
    description: { 'pt-BR': 'A camisa 10, com seu nome.', en: 'The number 10, with your name.' },
    price: 800,
    stock: STOCK,
  },
};

/** What the demo partner's catalogue starts with. */
export async function stockSamples(stockroom: Stockroom, chance: Chance): Promise<void> {
  for (const [id, fields] of Object.entries(SAMPLES)) {
    await stockroom.put(id, { ...fields, sample: true, listed: true });
    if (fields.kind !== 'gift-card') continue;
    const codes = Array.from({ length: STOCK }, () => `SEM-VALOR-${chance.hex(4).toUpperCase()}`);
    await stockroom.addCodes(
      id,
      codes.map((code) => ({ code })),
    );
  }
}
