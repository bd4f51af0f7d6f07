const portuguese = {
  badges: {
    checking: 'Conferindo…',
    verified: 'Partida verificada',
    failed: 'Verificação falhou',
    unchecked: 'Sem verificação',
  },
  heading: 'Jogo limpo',
  witnessed: [
    'Cada chute revelado é o que estava lacrado antes da defesa.',
    'O registro bate com o que este aparelho viu.',
  ],
  replayed: ['O registro está inteiro, do sorteio ao fim.', 'Todos os lances seguem as regras.'],
  forced: 'O resultado foi definido pela organização, e o registro mostra isso.',
  limit: 'Isto não prova que ninguém espiou uma carta.',
  compare: 'Para saber se é o registro original, compare o selo com o de quem jogou.',
  failed: 'O que o servidor mostrou não confere. Guarde o registro e avise o site.',
  unchecked: 'Não deu para buscar ou ler o registro da partida.',
  code: 'Código',
  head: 'Selo da partida',
  download: 'Baixar registro',
  retry: 'Conferir de novo',
};

const english: typeof portuguese = {
  badges: {
    checking: 'Checking…',
    verified: 'Match verified',
    failed: 'Check failed',
    unchecked: 'Could not check',
  },
  heading: 'Fair play',
  witnessed: [
    'Each revealed kick is the one that was sealed before the dive.',
    'The log agrees with what this device saw.',
  ],
  replayed: ['The log is whole, from the toss to the end.', 'Every move follows the rules.'],
  forced: 'The organiser set the result, and the log shows it.',
  limit: 'This does not prove that nobody peeked at a card.',
  compare: "To know that it is the original log, compare its seal with a player's.",
  failed: 'What the server showed does not add up. Keep the log, and tell the site.',
  unchecked: "The match's log could not be fetched or read.",
  code: 'Code',
  head: "The match's seal",
  download: 'Download the log',
  retry: 'Check again',
};

export const STRINGS = { key: 'arena.proof', 'pt-BR': portuguese, en: english };
