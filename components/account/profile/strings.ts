import { NICKNAME_LENGTH } from '../../../party/identity/rules/nickname.ts';
import type { Dictionary } from '../../core/locale.ts';

const { min, max } = NICKNAME_LENGTH;

const ptBR = {
  nameless: 'Sem apelido',
  guest: 'Visitante',
  member: 'Conta conectada',
  nickname: 'Apelido',
  save: 'Salvar',
  saved: 'Apelido salvo!',
  playerId: 'ID do jogador',
  keeping: {
    member: 'Seu progresso e seu saldo acompanham o seu login, em qualquer aparelho.',
    saved: 'Código guardado: com ele você abre esta conta em outro aparelho.',
    unsaved: 'Seu progresso e seu saldo só abrem neste aparelho. Proteja a sua conta!',
  },
  signIn: 'Entrar',
  recovery: 'Código de recuperação',
  restore: 'Já tenho um código',
  problems: {
    bad_nickname: `Use de ${min} a ${max} caracteres visíveis, com ao menos uma letra ou um número.`,
  },
};

const en: typeof ptBR = {
  nameless: 'No nickname',
  guest: 'Guest',
  member: 'Signed in',
  nickname: 'Nickname',
  save: 'Save',
  saved: 'Nickname saved!',
  playerId: 'Player ID',
  keeping: {
    member: 'Your progress and balance follow your sign-in, on any device.',
    saved: 'Code saved: it opens this account on another device.',
    unsaved: 'Your progress and balance open on this device only. Protect your account!',
  },
  signIn: 'Sign in',
  recovery: 'Recovery code',
  restore: 'I have a code',
  problems: {
    bad_nickname: `Use ${min} to ${max} visible characters, with at least one letter or digit.`,
  },
};

export const strings: Dictionary<typeof ptBR> = { key: 'account.profile', 'pt-BR': ptBR, en };
