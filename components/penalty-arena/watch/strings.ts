const portuguese = {
  live: 'Ao vivo',
  play: 'Reproduzir',
  pause: 'Pausar',
  previous: 'Cobrança anterior',
  next: 'Próxima cobrança',
  over: 'FIM DE JOGO',
  wins: {
    goals: (winner: string): string => `O ${winner} venceu nos pênaltis!`,
    forfeit: (winner: string): string => `O ${winner} venceu por abandono.`,
    resignation: (winner: string): string => `O ${winner} venceu por desistência.`,
    ruling: (winner: string): string => `O ${winner} venceu por decisão da organização.`,
  },
  draw: 'Nem a morte súbita separou os dois.',
  notices: {
    loading: ['Abrindo a partida…', 'Seu lugar na arquibancada está quase pronto.'],
    stalled: ['Jogo parado', 'Ainda não deu para abrir a partida.'],
    not_found: ['Partida não encontrada', 'Confira se o link veio inteiro.'],
    room_full: ['Arquibancada lotada', 'Volte depois: o replay fica neste mesmo link.'],
    replaced: ['Aberta em outra aba', 'Você já está assistindo a esta partida.'],
    own: ['Esta partida é sua', 'Volte ao início para continuar jogando.'],
    unsound: ['Replay indisponível', 'O registro desta partida não passou na verificação.'],
  },
  invitation: 'Com este link, qualquer pessoa assiste à partida: ao vivo e, depois, em replay.',
  link: 'Link da partida',
  copy: 'Copiar link',
  send: 'Enviar…',
  copied: 'Link copiado!',
  copyByHand: 'Copie o link selecionado.',
};

export type WatchStrings = typeof portuguese;

const english: WatchStrings = {
  live: 'Live',
  play: 'Play',
  pause: 'Pause',
  previous: 'Previous kick',
  next: 'Next kick',
  over: 'FULL TIME',
  wins: {
    goals: (winner) => `The ${winner} won the shoot-out!`,
    forfeit: (winner) => `The ${winner} won by forfeit.`,
    resignation: (winner) => `The ${winner} won by resignation.`,
    ruling: (winner) => `The ${winner} won by the organiser's ruling.`,
  },
  draw: 'Not even sudden death could part them.',
  notices: {
    loading: ['Opening the match…', 'Your place in the stands is nearly ready.'],
    stalled: ['Play is stopped', 'We could not open the match yet.'],
    not_found: ['Match not found', 'Check that the link came whole.'],
    room_full: ['The stands are full', 'Come back later: the replay will be at this same link.'],
    replaced: ['Open in another tab', 'You are already watching this match.'],
    own: ['This match is yours', 'Go back to the start to keep playing.'],
    unsound: ['No replay', "This match's log did not pass the check."],
  },
  invitation: 'With this link anyone can watch the match: live, and afterwards as a replay.',
  link: "The match's link",
  copy: 'Copy link',
  send: 'Send…',
  copied: 'Link copied!',
  copyByHand: 'Copy the selected link.',
};

export const STRINGS = { key: 'arena.watch', 'pt-BR': portuguese, en: english };
