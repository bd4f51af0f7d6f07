import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  play: 'JOGAR',
  stage: (id: number): string => `Fase ${id}`,
  boss: 'Chefão',
  challenge: 'Desafio',
  underway: 'Em andamento',
  world: (id: number): string => `Mundo ${id}`,
  worldStars: (held: number, all: number): string => `${held} de ${all} estrelas neste mundo`,
  pet: 'Fazer carinho no dragão',

  chests: 'Baús',
  tiers: { wood: 'Baú de madeira', silver: 'Baú de prata', gold: 'Baú de ouro' },
  open: 'Abrir',
  soon: 'Em breve',
  holds: 'Ele sempre traz:',
  won: 'Você ganhou:',
  opensIn: 'Abre em',
  refillsIn: 'Enche de novo em',
  great: 'Oba!',
  problems: {
    chest_not_ready: 'Este baú já foi aberto, e está enchendo de novo.',
    consent_required: 'Aceite os termos em vigor primeiro.',
    offline: 'Sem conexão. O baú espera por você: tente de novo.',
  },
};

const en: typeof ptBR = {
  play: 'PLAY',
  stage: (id) => `Stage ${id}`,
  boss: 'Boss',
  challenge: 'Challenge',
  underway: 'Under way',
  world: (id) => `World ${id}`,
  worldStars: (held, all) => `${held} of ${all} stars in this world`,
  pet: 'Pet the dragon',

  chests: 'Chests',
  tiers: { wood: 'Wooden chest', silver: 'Silver chest', gold: 'Golden chest' },
  open: 'Open',
  soon: 'Soon',
  holds: 'It always holds:',
  won: 'You got:',
  opensIn: 'Opens in',
  refillsIn: 'Full again in',
  great: 'Great!',
  problems: {
    chest_not_ready: 'This chest has been opened, and is filling again.',
    consent_required: 'Accept the terms in force first.',
    offline: 'No connection. The chest will wait for you: try again.',
  },
};

export const strings: Dictionary<typeof ptBR> = { key: 'fusion.home', 'pt-BR': ptBR, en };
