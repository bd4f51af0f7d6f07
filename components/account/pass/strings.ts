import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  season: (number: number): string => `Temporada ${number}`,
  ends: (when: string): string => `Termina ${when}`,
  ended: 'Encerrada',
  tier: 'Nível',
  toNext: 'XP até o próximo nível',
  complete: 'Passe completo!',
  today: (xp: string, cap: string): string => `Jogue para ganhar XP. Hoje: ${xp} de ${cap}.`,
  capped: 'Você já ganhou todo o XP de hoje. Volte amanhã!',
  tiers: 'Prêmios por nível',
  tracks: { free: 'Trilha grátis', paid: 'Trilha $VIRA' },
  statuses: {
    ahead: 'ainda não alcançado',
    reserved: 'exige a trilha $VIRA',
    claimed: 'coletado',
  },
  claim: 'Coletar',
  claimAll: (count: number): string => `Coletar tudo (${count})`,
  leftovers: (rewards: string): string => `Guardado de temporadas passadas: ${rewards}.`,
  received: (rewards: string): string => `Você ganhou ${rewards}!`,
  toLocker: 'Usar no vestiário',
  toBoxes: 'Abrir caixas',
  unlock: 'Liberar trilha',
  unlocked: 'Trilha $VIRA liberada!',
  pitch: (total: number, now: number): string =>
    `Mais ${total} prêmios para ganhar jogando, só nesta temporada. Para coletar agora: ${now}.`,
  balance: (balance: string): string => `Seu saldo: ${balance} $VIRA.`,
  short: (missing: string): string => `Faltam ${missing} $VIRA.`,
  confirm: (price: string): string => `Comprar por ${price} $VIRA`,
  topUp: 'Recarregar com Pix',
  cancel: 'Agora não',
  rule: (value: string): string =>
    `O que você não coletar fica guardado. Um visual repetido vira ${value} $VIRA.`,
  none: 'Este jogo não tem passe.',
  problems: {
    season_changed: 'Começou outra temporada. Seus prêmios ficaram guardados.',
    already_bought: 'A trilha paga desta temporada já é sua.',
    adults_only: 'Esta trilha tem itens aleatórios e é só para maiores de 18 anos.',
    already_claimed: 'Esse prêmio já foi coletado.',
    nothing_to_claim: 'Você já coletou tudo.',
  },
};

const en: typeof ptBR = {
  season: (number) => `Season ${number}`,
  ends: (when) => `Ends ${when}`,
  ended: 'Over',
  tier: 'Tier',
  toNext: 'XP towards the next tier',
  complete: 'Pass complete!',
  today: (xp, cap) => `Play to earn XP. Today: ${xp} of ${cap}.`,
  capped: "You have earned all of today's XP. Come back tomorrow!",
  tiers: 'Rewards by tier',
  tracks: { free: 'Free track', paid: '$VIRA track' },
  statuses: { ahead: 'not reached yet', reserved: 'needs the $VIRA track', claimed: 'claimed' },
  claim: 'Claim',
  claimAll: (count) => `Claim all (${count})`,
  leftovers: (rewards) => `Kept from past seasons: ${rewards}.`,
  received: (rewards) => `You got ${rewards}!`,
  toLocker: 'Wear it',
  toBoxes: 'Open boxes',
  unlock: 'Unlock track',
  unlocked: '$VIRA track unlocked!',
  pitch: (total, now) =>
    `${total} more rewards to earn by playing, this season only. Ready to claim now: ${now}.`,
  balance: (balance) => `Your balance: ${balance} $VIRA.`,
  short: (missing) => `You need ${missing} more $VIRA.`,
  confirm: (price) => `Buy for ${price} $VIRA`,
  topUp: 'Top up with Pix',
  cancel: 'Not now',
  rule: (value) => `What you do not claim is kept. A cosmetic that you own becomes ${value} $VIRA.`,
  none: 'This game has no pass.',
  problems: {
    season_changed: 'A new season has begun. Your rewards were kept.',
    already_bought: "This season's paid track is already yours.",
    adults_only: 'This track has random items, so it is for adults only.',
    already_claimed: 'That reward has been claimed.',
    nothing_to_claim: 'You have claimed everything.',
  },
};

export type Strings = typeof ptBR;

export const strings: Dictionary<Strings> = { key: 'account.pass', 'pt-BR': ptBR, en };
