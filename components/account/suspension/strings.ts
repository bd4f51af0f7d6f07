import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  why: 'Por enquanto você não pode jogar. Seu saldo e seu progresso continuam guardados.',
  appeal: 'Se acha que foi um engano, fale com o suporte deste site.',
  check: 'Verificar de novo',
  lost: 'Você perde seu saldo, seus itens e seu progresso, sem reembolso. Não dá para desfazer.',
  failed: 'Não deu certo. Confira a conexão e tente de novo.',
};

const en: typeof ptBR = {
  why: 'You cannot play for now. Your balance and your progress are kept.',
  appeal: "If you think this is a mistake, contact this site's support.",
  check: 'Check again',
  lost: 'You lose your balance, items and progress, with no refund. This cannot be undone.',
  failed: 'That did not work. Check your connection and try again.',
};

export const strings: Dictionary<typeof ptBR> = { key: 'account.suspension', 'pt-BR': ptBR, en };
