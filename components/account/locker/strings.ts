import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  slots: { 'card-back': 'Cartas', kit: 'Goleiro', ball: 'Bola' },
  defaults: { 'card-back': 'Verso da Casa', kit: 'Uniforme da Casa', ball: 'Bola da Casa' },
  worn: 'Em uso',
  owned: 'Toque para usar',
  inPass: { free: 'Passe grátis', paid: 'Passe $VIRA' },
  tier: (track: string, tier: number): string => `${track} · nível\u00a0${tier}`,
  waiting: 'Colete no passe!',
  elsewhere: 'Fora do passe desta temporada',
  rule: 'São seus para sempre e não mudam o jogo. Valem a partir da próxima partida.',
  toPass: 'Ver o passe',
};

const en: typeof ptBR = {
  slots: { 'card-back': 'Cards', kit: 'Keeper', ball: 'Ball' },
  defaults: { 'card-back': 'Home Back', kit: 'Home Kit', ball: 'Home Ball' },
  worn: 'In use',
  owned: 'Tap to use',
  inPass: { free: 'Free pass', paid: '$VIRA pass' },
  tier: (track, tier) => `${track} · tier\u00a0${tier}`,
  waiting: 'Claim it in the pass!',
  elsewhere: "Not in this season's pass",
  rule: 'They are yours for good and never affect play. They show from your next match.',
  toPass: 'See the pass',
};

export const strings: Dictionary<typeof ptBR> = { key: 'account.locker', 'pt-BR': ptBR, en };
