import type { Dictionary } from './locale.ts';

const ptBR = {
  close: 'Fechar',
  back: 'Voltar',
  loading: 'Carregando…',
  mute: 'Silenciar',
  retry: 'Tentar de novo',
  connecting: 'Conectando…',
  reconnecting: 'Reconectando…',
  offline: 'Sem conexão com o servidor.',
  offlineHint: 'O jogo volta sozinho assim que der.',
  unavailableHere: 'Este jogo não está disponível nesta página.',
  failed: 'Algo deu errado.',
  code: 'Código',
};

const en: typeof ptBR = {
  close: 'Close',
  back: 'Back',
  loading: 'Loading…',
  mute: 'Mute',
  retry: 'Try again',
  connecting: 'Connecting…',
  reconnecting: 'Reconnecting…',
  offline: 'No connection to the server.',
  offlineHint: 'The game comes back as soon as it can.',
  unavailableHere: 'This game is not available on this page.',
  failed: 'Something went wrong.',
  code: 'Code',
};

export const coreStrings: Dictionary<typeof ptBR> = { 'pt-BR': ptBR, en };

const SETUP_PROBLEMS = ['unknown_partner', 'origin_not_allowed', 'bad_host'];

/** What a player reads about a refusal. Its own message is English, and meant for developers. */
export const explain = (code: string, t: typeof ptBR): string =>
  SETUP_PROBLEMS.includes(code) ? t.unavailableHere : t.failed;
