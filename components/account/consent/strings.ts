import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  intro:
    'Guardamos seu progresso e seu saldo. Você pode baixar ou apagar seus dados quando quiser.',
  changed: 'Os termos mudaram desde que você os aceitou. Leia a nova versão para continuar.',
  done: 'Você já aceitou os termos em vigor.',
  terms: 'Li e aceito os Termos de uso',
  termsDetail: (version: string): string => `E a Política de privacidade. Versão\u00a0${version}.`,
  termsStatus: (on: boolean): string => `Obrigatório · ${on ? 'marcado' : 'não marcado'}`,
  ads: 'Anúncios personalizados',
  adsDetail: 'O jogo é o mesmo sem eles. Mude quando quiser.',
  adsStatus: (on: boolean): string => `Opcional · ${on ? 'ligado' : 'desligado'}`,
  accept: 'Aceitar',
  manage: 'Gerenciar configurações',
  playerId: 'ID do jogador:',
  problems: {
    terms_changed: 'Os termos acabaram de mudar. Leia a nova versão e marque de novo.',
    consent_required: 'Aceite os termos em vigor primeiro.',
    offline: 'Sem conexão. Tente de novo.',
    unavailable: 'O servidor não respondeu. Tente de novo.',
  },
};

const en: typeof ptBR = {
  intro: 'We keep your progress and your balance. You can download or erase your data at any time.',
  changed: 'The terms have changed since you accepted them. Read the new version to go on.',
  done: 'You have already accepted the terms in force.',
  terms: 'I have read and accept the Terms of use',
  termsDetail: (version) => `And the Privacy policy. Version\u00a0${version}.`,
  termsStatus: (on) => `Required · ${on ? 'ticked' : 'not ticked'}`,
  ads: 'Personalised ads',
  adsDetail: 'The game is the same without them. Change it at any time.',
  adsStatus: (on) => `Optional · ${on ? 'on' : 'off'}`,
  accept: 'Accept',
  manage: 'Manage settings',
  playerId: 'Player ID:',
  problems: {
    terms_changed: 'The terms have just changed. Read the new version and tick again.',
    consent_required: 'Accept the terms in force first.',
    offline: 'No connection. Try again.',
    unavailable: 'The server did not answer. Try again.',
  },
};

export type ConsentStrings = typeof ptBR;

export const consentStrings: Dictionary<ConsentStrings> = {
  key: 'account.consent',
  'pt-BR': ptBR,
  en,
};
