const portuguese = {
  friend: 'Amigo',
  level: 'Nível do robô',
  levels: { random: 'Fácil', counter: 'Médio', equilibrium: 'Mestre' },
  alone: 'Ninguém ainda. Que tal um robô?',
  ranking: 'Ranking',
  career: 'Carreira',
  pass: 'Passe',
  locker: 'Vestiário',
  inbox: 'Correio',
};

const english: typeof portuguese = {
  friend: 'Friend',
  level: 'Bot level',
  levels: { random: 'Easy', counter: 'Medium', equilibrium: 'Master' },
  alone: 'Nobody yet. How about a bot?',
  ranking: 'Ranking',
  career: 'Career',
  pass: 'Pass',
  locker: 'Locker',
  inbox: 'Inbox',
};

export const LOBBY_STRINGS = { key: 'arena.lobby', 'pt-BR': portuguese, en: english };
