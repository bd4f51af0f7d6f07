import { ORDERS_PER_DAY } from '../../../party/payments/rules/checkout.ts';
import type { Dictionary, Language } from '../../core/locale.ts';

const ptBR = {
  lacking: (vira: string): string =>
    `Faltam ${vira} $VIRA. Depois de pagar, você volta para confirmar a compra.`,
  choose: 'Escolha um pacote e pague com Pix.',
  noPacks: 'Não há pacotes à venda no momento.',
  bonus: (percent: number): string => `+${percent}% bônus`,
  payer: {
    why: 'O Pix precisa saber quem paga. Só pedimos uma vez.',
    email: 'E-mail',
    cpf: 'CPF',
    submit: 'Gerar Pix',
    back: 'Trocar de pacote',
  },
  limit: {
    title: 'Limite mensal',
    spent: (spent: string): string => `${spent} neste mês, sem limite`,
    spentOf: (spent: string, limit: string): string => `${spent} de ${limit} neste mês`,
    set: 'Definir',
    change: 'Alterar',
    why: 'Você decide quanto pode gastar por mês. Um Pix pendente também conta.',
    label: 'Limite em reais',
    save: 'Salvar limite',
    remove: 'Remover limite',
    back: 'Voltar aos pacotes',
  },
  creating: 'Gerando seu Pix…',
  test: 'Modo de teste: nenhum banco aceita este código.',
  simulate: 'Simular pagamento',
  copy: 'Copiar código',
  copied: 'Código copiado!',
  copyByHand: 'Não deu para copiar. O código está selecionado: copie-o você.',
  code: 'Pix Copia e Cola',
  paste: 'Cole no app do seu banco, em Pix Copia e Cola. Pode sair: o Pix fica guardado aqui.',
  qr: 'QR Code do Pix',
  scan: 'Leia o QR Code com o app do banco.',
  expiresIn: 'Expira em',
  checking: 'Conferindo…',
  cancel: 'Cancelar Pix',
  paid: 'Pagamento confirmado!',
  paidTest: 'Foi um teste: nada foi cobrado.',
  paidPrice: (price: string): string => `Recebemos seu Pix de ${price}.`,
  balance: 'Seu saldo:',
  done: 'Continuar',
  again: 'Ver pacotes',
  endings: {
    expired: [
      'Este Pix expirou',
      'Se você chegou a pagar, o $VIRA entra assim que o banco confirmar.',
    ],
    cancelled: [
      'Este Pix foi cancelado',
      'Se você chegou a pagar, o $VIRA entra assim que o banco confirmar.',
    ],
    failed: ['O Pix foi recusado', 'Nada foi cobrado. Confira seus dados e tente de novo.'],
    unavailable: ['Pix indisponível agora', 'Nada foi cobrado. Tente de novo mais tarde.'],
    mismatched: [
      'Este Pix não confere',
      'Se você pagou, fale com o suporte do site e informe o número do pedido.',
    ],
  },
  orderNumber: 'Pedido',
  problems: {
    invalid_email: 'Confira o e-mail. Exemplo: ana@exemplo.com.br',
    invalid_cpf: 'Confira o CPF: são 11 números.',
    invalid_limit: 'Digite um valor de 0 a 100.000, como 50 ou 49,90.',
    limit_reached: 'Este pacote passa do seu limite mensal.',
    too_many_orders: `Você já gerou ${ORDERS_PER_DAY} códigos Pix hoje. Volte amanhã.`,
    order_pending: 'Pague ou cancele este Pix antes de gerar outro.',
    not_pending: 'Este Pix não está mais pendente.',
    unknown_item: 'Este pacote saiu de venda.',
  },
};

const en: typeof ptBR = {
  lacking: (vira: string): string =>
    `You need another ${vira} $VIRA. After paying, you go back to confirm the purchase.`,
  choose: 'Pick a pack and pay with Pix.',
  noPacks: 'No packs are on sale right now.',
  bonus: (percent: number): string => `+${percent}% bonus`,
  payer: {
    why: 'Pix needs to know who pays. We only ask once.',
    email: 'E-mail',
    cpf: 'CPF',
    submit: 'Create Pix',
    back: 'Pick another pack',
  },
  limit: {
    title: 'Monthly limit',
    spent: (spent: string): string => `${spent} this month, no limit`,
    spentOf: (spent: string, limit: string): string => `${spent} of ${limit} this month`,
    set: 'Set',
    change: 'Change',
    why: 'You decide how much you can spend in a month. A pending Pix counts too.',
    label: 'Limit in reais',
    save: 'Save limit',
    remove: 'Remove limit',
    back: 'Back to the packs',
  },
  creating: 'Creating your Pix…',
  test: 'Test mode: no bank accepts this code.',
  simulate: 'Simulate payment',
  copy: 'Copy code',
  copied: 'Code copied!',
  copyByHand: 'It could not be copied. The code is selected: copy it yourself.',
  code: 'Pix copy-and-paste code',
  paste:
    "Paste it in your bank's app, under Pix Copia e Cola. You can leave: this Pix will wait here.",
  qr: 'Pix QR code',
  scan: "Scan the QR code with your bank's app.",
  expiresIn: 'Expires in',
  checking: 'Checking…',
  cancel: 'Cancel Pix',
  paid: 'Payment confirmed!',
  paidTest: 'That was a test: nothing was charged.',
  paidPrice: (price: string): string => `We received your Pix of ${price}.`,
  balance: 'Your balance:',
  done: 'Continue',
  again: 'See the packs',
  endings: {
    expired: [
      'This Pix has expired',
      'If you did pay, the $VIRA comes as soon as the bank confirms it.',
    ],
    cancelled: [
      'This Pix was cancelled',
      'If you did pay, the $VIRA comes as soon as the bank confirms it.',
    ],
    failed: ['The Pix was refused', 'Nothing was charged. Check your details and try again.'],
    unavailable: ['Pix is unavailable now', 'Nothing was charged. Try again later.'],
    mismatched: [
      'This Pix does not match',
      "If you paid, contact the site's support with the order number.",
    ],
  },
  orderNumber: 'Order',
  problems: {
    invalid_email: 'Check the e-mail. Example: ana@example.com',
    invalid_cpf: 'Check the CPF: it has 11 digits.',
    invalid_limit: 'Type an amount from 0 to 100,000, such as 50 or 49.90.',
    limit_reached: 'This pack goes over your monthly limit.',
    too_many_orders: `You have created ${ORDERS_PER_DAY} Pix codes today. Come back tomorrow.`,
    order_pending: 'Pay or cancel this Pix before you create another.',
    not_pending: 'This Pix is no longer pending.',
    unknown_item: 'This pack is no longer on sale.',
  },
};

export type Strings = typeof ptBR;

export const strings: Dictionary<Strings> = { key: 'account.pix', 'pt-BR': ptBR, en };

export const reais = ({ language }: { language: Language }, centavos: number): string =>
  (centavos / 100).toLocaleString(language, { style: 'currency', currency: 'BRL' });
