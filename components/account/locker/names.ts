import type { Cosmetic } from '../../../party/cosmetics/rules/wardrobe.ts';
import type { Dictionary } from '../../core/locale.ts';

export const cosmeticNames: Dictionary<Partial<Record<string, string>>> = {
  key: 'account.cosmetics',
  'pt-BR': {
    'back-flag': 'Verso Bandeira',
    'back-waves': 'Verso Calçadão',
    'back-bolt': 'Verso Raio',
    'kit-macaw': 'Uniforme Arara',
    'kit-ember': 'Uniforme Brasa',
    'kit-panther': 'Uniforme Pantera',
    'ball-beach': 'Bola de Praia',
    'ball-neon': 'Bola Neon',
    'ball-comet': 'Bola Cometa',
  },
  en: {
    'back-flag': 'Flag Back',
    'back-waves': 'Promenade Back',
    'back-bolt': 'Bolt Back',
    'kit-macaw': 'Macaw Kit',
    'kit-ember': 'Ember Kit',
    'kit-panther': 'Panther Kit',
    'ball-beach': 'Beach Ball',
    'ball-neon': 'Neon Ball',
    'ball-comet': 'Comet Ball',
  },
} satisfies Dictionary<Record<Cosmetic, string>>;
