import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  accepted: (version: string, date: string): string =>
    `Você aceitou os termos (versão ${version}) em ${date}.`,
  notAccepted:
    'Os termos não estão aceitos. Sem eles, os anúncios personalizados ficam desligados.',
  held: 'O que guardamos',
  heldItems: [
    'Seu ID, apelido, progresso e escolhas de privacidade.',
    'Saldo, itens, extrato, compras e resgates.',
    'E-mail, CPF e a conta do site, só se você entrar ou pagar.',
  ],
  download: 'Baixar meus dados',
  downloading: 'Preparando…',
  downloaded: 'Pronto! Procure o arquivo nos seus downloads.',
  fileName: 'meus-dados-vira-arcade.json',
  withdraw: 'Retirar consentimento',
  withdrawDetail: 'Dragon Fusion, Pix e resgates param até você aceitar de novo. Nada é apagado.',
  withdrawn: 'Consentimento retirado. Seu saldo e seu progresso continuam guardados.',
  erase: 'Apagar meus dados',
  eraseTitle: 'Apagar tudo, para sempre?',
  lostBalance: (balance: string): string =>
    `Você perde seu saldo de ${balance} $VIRA, sem reembolso.`,
  lost: [
    'Perde cartas, caixas, progresso e códigos de resgate. Para guardar os códigos, baixe seus dados antes.',
    'Apelido, e-mail, CPF e código de recuperação são apagados.',
  ],
  pendingPix: 'Seu Pix pendente é cancelado. Não pague o código dele.',
  signedIn:
    'Enquanto você estiver conectado a este site, o jogo abre uma conta nova, com os dados do seu login.',
  kept: 'O extrato e os pagamentos ficam guardados, anônimos. O jogo recomeça do zero.',
  understand: 'Entendi que não dá para desfazer',
  understandDetail: 'Nem o suporte consegue recuperar a conta.',
  understandStatus: (on: boolean): string => (on ? 'Confirmado' : 'Não confirmado'),
  eraseForGood: 'Apagar para sempre',
  keep: 'Manter meus dados',
  problems: {
    redemption_open: 'Há um resgate em andamento. Aguarde a entrega ou o reembolso.',
  },
};

const en: typeof ptBR = {
  accepted: (version, date) => `You accepted the terms (version ${version}) on ${date}.`,
  notAccepted: 'The terms are not accepted. Without them, personalised ads stay off.',
  held: 'What we keep',
  heldItems: [
    'Your ID, nickname, progress and privacy choices.',
    'Balance, items, statement, purchases and redemptions.',
    'E-mail, CPF and your account on this site, only if you sign in or pay.',
  ],
  download: 'Download my data',
  downloading: 'Preparing…',
  downloaded: 'Done! Look for the file in your downloads.',
  fileName: 'my-vira-arcade-data.json',
  withdraw: 'Withdraw consent',
  withdrawDetail:
    'Dragon Fusion, Pix and redemptions stop until you accept again. Nothing is erased.',
  withdrawn: 'Consent withdrawn. Your balance and your progress are still kept.',
  erase: 'Erase my data',
  eraseTitle: 'Erase everything, for good?',
  lostBalance: (balance) => `You lose your balance of ${balance} $VIRA, with no refund.`,
  lost: [
    'You lose cards, boxes, progress and redeemed codes. To keep the codes, download your data first.',
    'Your nickname, e-mail, CPF and recovery code are erased.',
  ],
  pendingPix: 'Your pending Pix is cancelled. Do not pay its code.',
  signedIn:
    'While you are signed in to this site, the game opens a new account with the details of your login.',
  kept: 'Your statement and payments are kept, anonymous. The game starts afresh.',
  understand: 'I understand that this cannot be undone',
  understandDetail: 'Not even support can get the account back.',
  understandStatus: (on) => (on ? 'Confirmed' : 'Not confirmed'),
  eraseForGood: 'Erase for good',
  keep: 'Keep my data',
  problems: {
    redemption_open: 'A redemption is under way. Wait for its delivery or its refund.',
  },
};

export const strings: Dictionary<typeof ptBR> = { key: 'account.privacy', 'pt-BR': ptBR, en };
