import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  why: 'Digite o código que você guardou para abrir a sua conta neste aparelho.',
  label: 'Código de recuperação',
  warning: (balance: string): string =>
    `A conta atual, com ${balance} $VIRA, sai deste aparelho. Os saldos não se somam.`,
  safe: 'Para voltar a ela, use o código que você guardou.',
  unsafe: 'Sem um código guardado, ela se perde para sempre.',
  saveFirst: 'Guardar o código dela antes',
  restore: 'Recuperar conta',
  problems: {
    bad_request: 'O código tem 20 letras e números. Confira e tente de novo.',
    unknown_recovery_code:
      'Este código não abre nenhuma conta. Ele deixa de valer quando você cria outro ou entra com o seu login.',
    offline: 'Sem conexão. Tente de novo.',
    unavailable: 'O servidor não respondeu. Tente de novo.',
  },
};

const en: typeof ptBR = {
  why: 'Type the code that you saved, to open your account on this device.',
  label: 'Recovery code',
  warning: (balance: string): string =>
    `The present account, with ${balance} $VIRA, leaves this device. Balances are not added together.`,
  safe: 'To come back to it, use the code that you saved.',
  unsafe: 'Without a saved code, it is lost for good.',
  saveFirst: 'Save its code first',
  restore: 'Restore account',
  problems: {
    bad_request: 'The code has 20 letters and digits. Check it and try again.',
    unknown_recovery_code:
      'This code opens no account. It stops working when you make another one, or sign in.',
    offline: 'No connection. Try again.',
    unavailable: 'The server did not answer. Try again.',
  },
};

export const strings: Dictionary<typeof ptBR> = { key: 'account.restore', 'pt-BR': ptBR, en };
