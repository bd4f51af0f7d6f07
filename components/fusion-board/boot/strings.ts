import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  loading: 'CARREGANDO',
  stages: {
    init: 'Iniciando…',
    config: 'Buscando as fases…',
    assets: 'Acordando os dragões…',
    session: 'Abrindo seu progresso…',
  },
  resuming: 'Voltando à sua partida…',
  struggling: 'Sem conexão. Tentando de novo…',
  slow: 'O jogo não conseguiu carregar. Confira sua conexão.',
  code: 'Código de erro',
  retry: 'Tentar novamente',
};

const en: typeof ptBR = {
  loading: 'LOADING',
  stages: {
    init: 'Starting…',
    config: 'Fetching the stages…',
    assets: 'Waking the dragons…',
    session: 'Opening your progress…',
  },
  resuming: 'Returning to your run…',
  struggling: 'No connection. Trying again…',
  slow: 'The game could not load. Check your connection.',
  code: 'Error code',
  retry: 'Try again',
};

export const strings: Dictionary<typeof ptBR> = { key: 'fusion.boot', 'pt-BR': ptBR, en };
