import { excerpt, type Dictionary, type Phrase } from '../../core/locale.ts';

const ptBR = {
  title: 'Desafio espelhado',
  endsIn: 'Termina em',
  rule: 'Todos do seu grupo recebem o mesmo tabuleiro e as mesmas peças em cada coluna: vence quem fizer mais pontos.',
  oneAttempt: '1 tentativa por dia',
  moves: (count: number): string => `${count} jogadas`,
  noHelp: 'Sem reforços nem bônus',
  play: 'JOGAR',
  resume: 'Continuar',
  spent: 'Tentativa de hoje usada. Amanhã tem outro tabuleiro!',
  trophies: 'Troféus',
  seasonPoints: 'Pontos da temporada',
  prizes: 'Troféus por posição',
  prizesHint:
    'Os troféus saem quando o dia fecha, e seus pontos somam na temporada. No empate, vence quem terminou antes.',
  place: (place: number): string => `${place}º`,
  placeOf: (place: number, total: number): string => `${place}º de ${total}`,
  last: (place: string, trophies: number): string =>
    `Último evento: ${place}, +${trophies} em troféus.`,
  group: 'Seu grupo',
  seats: (taken: number, all: number): string => `${taken} de ${all} vagas`,
  ways: { friend: 'Amigo', ghost: 'Fantasma', ranking: 'Ranking' },

  you: 'Você',
  unnamed: 'Anônimo',
  bot: 'Robô',
  rival: 'Adversário',
  loading: 'Carregando…',
  undrawn: 'Seu grupo é sorteado quando você entra.',
  vacant: {
    mirror: 'Ninguém mais terminou ainda. Faça a marca a bater!',
    friend: 'Seu amigo ainda não entrou.',
    ghost: 'Procurando um fantasma…',
  },
  first: 'Só você terminou até agora.',
  statuses: { waiting: 'Não começou', playing: 'Ao vivo', finished: 'Terminou' },
  ahead: (points: string): string => `Você: ${points} pontos à frente`,
  behind: (points: string): string => `Você: ${points} pontos atrás`,
  level: 'Tudo igual',
  offline: 'Placar sem conexão',

  challenge: 'Desafio',
  dealing: 'Preparando o tabuleiro…',
  retry: 'Tentar de novo',
  backToRun: 'Voltar à partida',
  understood: 'Entendi',

  friend: 'Desafiar amigo',
  pitch:
    'Vocês dois recebem o mesmo tabuleiro, com uma tentativa cada, em até 24 horas. Juntos, um vê os pontos do outro ao vivo.',
  make: 'Criar link',
  another: 'Outro desafio',
  or: 'Recebeu um código?',
  code: 'Código do desafio',
  join: 'Entrar',
  link: 'Link do desafio',
  copy: 'Copiar link',
  copied: 'Link copiado!',
  copyByHand: 'Selecione o link e copie.',
  share: 'Enviar',
  message: (code: string): string => `Duvido você me passar no Dragon Fusion! Código ${code}`,
  begin: 'Começar',
  friendly: 'Uma tentativa, sem reforços. Não vale troféus.',

  ends: { won: 'Você venceu!', lost: 'Não foi dessa vez', open: 'Desafio concluído' },
  reasons: {
    'out-of-moves': 'Suas jogadas acabaram.',
    'gave-up': 'Você desistiu: valem os pontos feitos até ali.',
    closed: 'O tempo acabou: valem os pontos feitos até ali.',
    abandoned: 'A partida foi encerrada: valem os pontos feitos até ali.',
  },
  position: 'Posição',
  atClose: 'Troféus se fechar assim',
  frozen: 'A temporada já tinha fechado, e estes pontos não entraram nela.',
  replay: 'Rever lado a lado',
  invite: 'Ver o link',
  race: 'Outra corrida',
  home: 'Início',

  problems: {
    code_malformed: 'O código tem 8 letras e números, como K7M2-QX9P.',
    bracket_unknown: 'Não achamos esse desafio. Confira o código.',
    bracket_full: 'Esse desafio já tem os seus jogadores. Crie o seu!',
    bracket_closed: 'Esse desafio já terminou.',
    already_played: 'Você já usou a sua tentativa neste tabuleiro.',
    daily_limit: 'Por hoje é só: amanhã tem mais desafios deste tipo.',
    run_live: 'Termine antes a partida que está em andamento.',
    already_entering: 'Você já está entrando em outro desafio.',
  },
};

export type Strings = typeof ptBR;

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinal = (place: number): string =>
  `${place}${ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th'}`;

const en: Strings = {
  title: 'Mirror challenge',
  endsIn: 'Ends in',
  rule: 'Everyone in your group gets the same board and the same pieces in each column: the highest score wins.',
  oneAttempt: '1 attempt a day',
  moves: (count) => `${count} moves`,
  noHelp: 'No boosters or bonus',
  play: 'PLAY',
  resume: 'Resume',
  spent: "Today's attempt is used. Tomorrow brings another board!",
  trophies: 'Trophies',
  seasonPoints: 'Season points',
  prizes: 'Trophies by place',
  prizesHint:
    'Trophies are paid when the day closes, and your score adds to the season. A tie goes to whoever finished first.',
  place: ordinal,
  placeOf: (place, total) => `${ordinal(place)} of ${total}`,
  last: (place, trophies) => `Last event: ${place}, +${trophies} in trophies.`,
  group: 'Your group',
  seats: (taken, all) => `${taken} of ${all} seats`,
  ways: { friend: 'Friend', ghost: 'Ghost', ranking: 'Ranking' },

  you: 'You',
  unnamed: 'Anonymous',
  bot: 'Bot',
  rival: 'Opponent',
  loading: 'Loading…',
  undrawn: 'Your group is drawn as you enter.',
  vacant: {
    mirror: 'Nobody else has finished yet. Set the score to beat!',
    friend: 'Your friend has not joined yet.',
    ghost: 'Looking for a ghost…',
  },
  first: 'Only you have finished so far.',
  statuses: { waiting: 'Not started', playing: 'Live', finished: 'Finished' },
  ahead: (points) => `You: ${points} points ahead`,
  behind: (points) => `You: ${points} points behind`,
  level: 'All square',
  offline: 'Scores are offline',

  challenge: 'Challenge',
  dealing: 'Setting up the board…',
  retry: 'Try again',
  backToRun: 'Back to the run',
  understood: 'Got it',

  friend: 'Challenge a friend',
  pitch:
    "You both get the same board and one attempt each, within 24 hours. Together, you see each other's score live.",
  make: 'Create link',
  another: 'Another challenge',
  or: 'Got a code?',
  code: 'Challenge code',
  join: 'Join',
  link: 'Challenge link',
  copy: 'Copy link',
  copied: 'Link copied!',
  copyByHand: 'Select the link and copy it.',
  share: 'Send',
  message: (code) => `Bet you can't beat me in Dragon Fusion! Code ${code}`,
  begin: 'Start',
  friendly: 'One attempt, with no boosters. No trophies at stake.',

  ends: { won: 'You won!', lost: 'Not this time', open: 'Challenge done' },
  reasons: {
    'out-of-moves': 'You have used all your moves.',
    'gave-up': 'You gave up: your score until then stands.',
    closed: 'Time ran out: your score until then stands.',
    abandoned: 'The run was ended: your score until then stands.',
  },
  position: 'Place',
  atClose: 'Trophies if it ends so',
  frozen: 'The season had already closed, so these points did not count towards it.',
  replay: 'Replay side by side',
  invite: 'See the link',
  race: 'Another race',
  home: 'Home',

  problems: {
    code_malformed: 'A code has 8 letters and digits, like K7M2-QX9P.',
    bracket_unknown: 'We found no such challenge. Check the code.',
    bracket_full: 'That challenge has all its players. Make your own!',
    bracket_closed: 'That challenge is over.',
    already_played: 'You have used your attempt on this board.',
    daily_limit: 'That is all for today: there are more of these tomorrow.',
    run_live: 'First finish the run that is under way.',
    already_entering: 'You are already entering another challenge.',
  },
};

export const strings: Dictionary<Strings> = { key: 'fusion.mirror', 'pt-BR': ptBR, en };

export const headingOf = (key: 'title' | 'friend' | 'challenge'): Phrase =>
  excerpt(strings, (t) => t[key]);
