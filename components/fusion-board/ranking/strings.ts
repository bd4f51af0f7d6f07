import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  title: 'Ranking',
  season: (number: number): string => `Temporada ${number}`,
  endsIn: 'Termina em',
  refresh: 'Atualizar',
  loading: 'Buscando o ranking…',
  saved: (when: string): string => `Sem conexão. Ranking de ${when}.`,
  podium: 'Pódio',
  others: 'Do 4º lugar em diante',
  vacant: 'Vaga livre',
  nameless: 'Anônimo',
  you: 'Você',
  points: 'pontos',
  more: 'Ver mais',
  players: (total: string): string =>
    `${total} ${total === '1' ? 'domador' : 'domadores'} na disputa`,
  empty: 'O pódio está vazio!',
  howTo: 'Só o desafio espelhado dá pontos. Jogue o de hoje e garanta seu lugar.',
  yourPlace: 'Sua posição',
  unranked: 'Jogue o desafio espelhado para entrar',
  leading: 'Você está na liderança!',
  target: (points: string, rank: string): string =>
    `${points === '1' ? 'falta 1 ponto' : `faltam ${points} pontos`} para o #${rank}`,
  compete: 'Competir',
};

const en: typeof ptBR = {
  title: 'Ranking',
  season: (number) => `Season ${number}`,
  endsIn: 'Ends in',
  refresh: 'Refresh',
  loading: 'Fetching the ranking…',
  saved: (when) => `No connection. Ranking as of ${when}.`,
  podium: 'Podium',
  others: 'From 4th place on',
  vacant: 'Open spot',
  nameless: 'Anonymous',
  you: 'You',
  points: 'points',
  more: 'Show more',
  players: (total) => `${total} ${total === '1' ? 'tamer' : 'tamers'} in the race`,
  empty: 'The podium is empty!',
  howTo: "Only the mirror challenge gives points. Play today's and take your place.",
  yourPlace: 'Your place',
  unranked: 'Play the mirror challenge to get in',
  leading: 'You are in the lead!',
  target: (points, rank) =>
    `${points} more ${points === '1' ? 'point' : 'points'} to reach #${rank}`,
  compete: 'Compete',
};

export const strings: Dictionary<typeof ptBR> = { key: 'fusion.ranking', 'pt-BR': ptBR, en };
