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
  full: 'O servidor está lotado.',
  fullHint: 'Você entra assim que abrir uma vaga.',
  unavailableHere: 'Este jogo não está disponível nesta página.',
  gameOff: 'Este jogo está indisponível no momento.',
  featureOff: 'Este recurso está indisponível no momento.',
  suspended: 'Sua conta está suspensa. Fale com o suporte do site.',
  signInExpired: 'Sua sessão expirou. Entre de novo no site.',
  signInFailed: 'Não foi possível confirmar seu login.',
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
  full: 'The server is full.',
  fullHint: 'You get in as soon as there is a place.',
  unavailableHere: 'This game is not available on this page.',
  gameOff: 'This game is not available right now.',
  featureOff: 'This feature is not available right now.',
  suspended: "Your account is suspended. Contact the site's support.",
  signInExpired: 'Your session has expired. Sign in on the site again.',
  signInFailed: 'Your sign-in could not be confirmed.',
  failed: 'Something went wrong.',
  code: 'Code',
};

export const coreStrings: Dictionary<typeof ptBR> = { key: 'core', 'pt-BR': ptBR, en };

const EXPLANATIONS: Record<string, keyof typeof ptBR> = {
  unknown_partner: 'unavailableHere',
  origin_not_allowed: 'unavailableHere',
  bad_host: 'unavailableHere',
  server_full: 'full',
  game_off: 'gameOff',
  feature_off: 'featureOff',
  player_suspended: 'suspended',
  expired_partner_token: 'signInExpired',
  invalid_partner_token: 'signInFailed',
  sign_in_disabled: 'signInFailed',
};

/** What a player reads about a refusal. Its own message is English, and meant for developers. */
export const explain = (code: string, t: typeof ptBR): string => t[EXPLANATIONS[code] ?? 'failed'];
