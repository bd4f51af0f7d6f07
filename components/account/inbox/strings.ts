import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  ladders: {
    'arena-classic': 'Arena Clássico',
    'arena-pure': 'Arena Puro',
    fusion: 'Dragon Fusion',
  },
  tiers: { gold: 'Ouro', silver: 'Prata', bronze: 'Bronze' },
  season: (number: number): string => `Temporada ${number}`,
  place: (rank: string, total: string): string => `${rank}º lugar de ${total}`,
  claim: 'Receber',
  claimOf: (what: string): string => `Receber: ${what}`,
  claimed: 'Recebido',
  paid: 'O prêmio já está na sua carteira!',
  openBoxes: 'Abrir caixas',
  reply: 'Resposta do suporte',
  protocol: 'Protocolo',
  ruling: 'Resultado alterado',
  rulings: {
    win: 'A organização revisou uma partida sua: ela agora conta como vitória.',
    loss: 'A organização revisou uma partida sua: ela agora conta como derrota.',
    draw: 'A organização revisou uma partida sua: ela agora conta como empate.',
    void: 'A organização anulou uma partida sua.',
  },
  correction: (isCredit: boolean, amount: string): string =>
    `Seu saldo ${isCredit ? 'subiu' : 'caiu'} ${amount} $VIRA.`,
  markRead: 'Marcar como lida',
  read: 'Lida',
  empty: 'Nada por aqui ainda',
  howToWin: 'Entre no ranking da temporada. Quando ela fechar, seu prêmio chega aqui.',
  closes: (day: string): string => `Esta temporada vai até ${day}.`,
  problems: {
    already_claimed: 'Você já recebeu esse prêmio.',
    unknown_item: 'Esse prêmio não está mais aqui. Confira seu extrato.',
    offline: 'Sem conexão. Tente de novo: seu prêmio continua guardado.',
  },
};

const en: typeof ptBR = {
  ladders: {
    'arena-classic': 'Arena Classic',
    'arena-pure': 'Arena Pure',
    fusion: 'Dragon Fusion',
  },
  tiers: { gold: 'Gold', silver: 'Silver', bronze: 'Bronze' },
  season: (number) => `Season ${number}`,
  place: (rank, total) => `#${rank} of ${total}`,
  claim: 'Claim',
  claimOf: (what) => `Claim: ${what}`,
  claimed: 'Claimed',
  paid: 'The prize is in your wallet!',
  openBoxes: 'Open boxes',
  reply: 'Reply from support',
  protocol: 'Ticket',
  ruling: 'Result changed',
  rulings: {
    win: 'The organisers reviewed a match of yours: it now counts as a win.',
    loss: 'The organisers reviewed a match of yours: it now counts as a loss.',
    draw: 'The organisers reviewed a match of yours: it now counts as a draw.',
    void: 'The organisers voided a match of yours.',
  },
  correction: (isCredit, amount) =>
    `Your balance went ${isCredit ? 'up' : 'down'} ${amount} $VIRA.`,
  markRead: 'Mark as read',
  read: 'Read',
  empty: 'Nothing here yet',
  howToWin: "Get on the season's leaderboard. When it closes, your prize comes here.",
  closes: (day) => `This season runs until ${day}.`,
  problems: {
    already_claimed: 'You have already claimed this prize.',
    unknown_item: 'This prize is no longer here. Check your statement.',
    offline: 'No connection. Try again: your prize is safe.',
  },
};

export const strings: Dictionary<typeof ptBR> = { key: 'account.inbox', 'pt-BR': ptBR, en };
