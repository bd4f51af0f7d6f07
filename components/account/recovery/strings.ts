import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  why: 'Este código é a chave da sua conta. Com ele, seu saldo e seu progresso abrem em outro aparelho.',
  label: 'Seu código de recuperação',
  making: 'Criando seu código…',
  advice: 'Anote ou tire um print: ele só aparece desta vez. Não mostre a ninguém.',
  copy: 'Copiar código',
  copied: 'Código copiado!',
  copyByHand: 'Não deu para copiar. O código está selecionado: copie ou anote.',
  confirm: 'Já guardei',
  saved: 'Código guardado. Sua conta está protegida!',
  unconfirmed: 'Você já criou um código, que não podemos mostrar de novo. Conseguiu guardá-lo?',
  replace: 'Criar um novo código',
  replaceWarning: 'Ao criar um novo, o anterior deixa de valer.',
  retry: 'Tentar de novo',
  member: 'Você entrou com o seu login e não precisa de código.',
  problems: {
    code_replaced: 'Um código mais novo foi criado em outra tela, e este deixou de valer.',
    offline: 'Sem conexão. Tente de novo.',
    unavailable: 'O servidor não respondeu. Tente de novo.',
  },
};

const en: typeof ptBR = {
  why: 'This code is the key to your account. It opens your balance and progress on another device.',
  label: 'Your recovery code',
  making: 'Making your code…',
  advice: 'Write it down or take a screenshot: it is shown only this once. Show it to nobody.',
  copy: 'Copy code',
  copied: 'Code copied!',
  copyByHand: 'It could not be copied. The code is selected: copy it or write it down.',
  confirm: 'I have saved it',
  saved: 'Code saved. Your account is protected!',
  unconfirmed: 'You already made a code, which we cannot show again. Did you save it?',
  replace: 'Make a new code',
  replaceWarning: 'When you make a new one, the old one stops working.',
  retry: 'Try again',
  member: 'You are signed in, and need no code.',
  problems: {
    code_replaced: 'A newer code was made on another screen, and this one no longer works.',
    offline: 'No connection. Try again.',
    unavailable: 'The server did not answer. Try again.',
  },
};

export const strings: Dictionary<typeof ptBR> = { key: 'account.recovery', 'pt-BR': ptBR, en };
