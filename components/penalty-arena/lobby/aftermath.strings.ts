const portuguese = {
  coach: 'Treinador',
  replay: 'Rever partida',
  report: 'Denunciar rival',
  rematch: 'Revanche',
  accept: 'Aceitar',
  acceptRematch: 'Aceitar revanche',
  inviteAgain: 'Novo convite',
  stages: {
    open: '',
    offered: 'Revanche pedida. Esperando o rival…',
    challenged: 'O rival quer revanche!',
    left: 'O rival já saiu.',
    offline: 'Sem conexão para a revanche.',
  },
};

export type AftermathStrings = typeof portuguese;

const english: AftermathStrings = {
  coach: 'Coach',
  replay: 'Watch the replay',
  report: 'Report opponent',
  rematch: 'Rematch',
  accept: 'Accept',
  acceptRematch: 'Accept rematch',
  inviteAgain: 'New invitation',
  stages: {
    open: '',
    offered: 'Rematch offered. Waiting for your rival…',
    challenged: 'Your rival wants a rematch!',
    left: 'Your rival has left.',
    offline: 'No connection for a rematch.',
  },
};

export const AFTERMATH_STRINGS = { key: 'arena.lobby.aftermath', 'pt-BR': portuguese, en: english };
