import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  prizes: 'Prêmios',
  result: 'Resultado',
  view: 'Como ver os prêmios',
  byTier: 'Faixas',
  inDetail: 'Detalhes',
  top: 'TOP',
  upTo: 'Até',
  yours: 'Sua faixa',
  exclusive: 'Exclusivo',
  unranked: 'Pontue no desafio espelhado para entrar em uma faixa.',
  tieBreak: 'No empate, fica na frente quem chegou primeiro à pontuação.',
  claim: 'Pegar recompensa',
  opens: 'Chega pelo Correio quando a temporada fechar, em',
  waits: (season: number): string => `Seu prêmio da temporada ${season} está esperando.`,
  closed: (season: number): string => `Temporada ${season} encerrada`,
  finalPlace: 'Posição final',
  among: (total: string): string =>
    `de ${total} ${total === '1' ? 'participante' : 'participantes'}`,
  points: (score: string): string => `${score} ${score === '1' ? 'ponto' : 'pontos'}`,
  free: 'Sua recompensa · grátis',
  paid: 'Recompensa recebida!',
  proceed: 'Continuar',
  offer: 'Oferta paga · opcional',
};

const en: typeof ptBR = {
  prizes: 'Prizes',
  result: 'Result',
  view: 'How to show the prizes',
  byTier: 'Tiers',
  inDetail: 'Details',
  top: 'TOP',
  upTo: 'Up to',
  yours: 'Your tier',
  exclusive: 'Exclusive',
  unranked: 'Score in the mirror challenge to enter a tier.',
  tieBreak: 'A tie goes to whoever reached the score first.',
  claim: 'Claim reward',
  opens: 'It comes to your inbox when the season closes, in',
  waits: (season) => `Your prize from season ${season} is waiting.`,
  closed: (season) => `Season ${season} is over`,
  finalPlace: 'Final place',
  among: (total) => `of ${total} ${total === '1' ? 'player' : 'players'}`,
  points: (score) => `${score} ${score === '1' ? 'point' : 'points'}`,
  free: 'Your reward · free',
  paid: 'Reward claimed!',
  proceed: 'Continue',
  offer: 'Paid offer · optional',
};

export const prizeStrings: Dictionary<typeof ptBR> = { key: 'fusion.prizes', 'pt-BR': ptBR, en };
