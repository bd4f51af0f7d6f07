import { TICKETS_A_DAY } from '../../../party/support/rules/slice.ts';
import { MESSAGE_LENGTH } from '../../../party/support/rules/ticket.ts';
import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  topic: 'Assunto',
  topics: { bug: 'Reportar bug', purchase: 'Compra', contact: 'Contato' },
  message: 'Conte o que aconteceu',
  caution: 'Não escreva senhas nem dados de cartão.',
  tooShort: `Escreva pelo menos ${MESSAGE_LENGTH.min} letras, para podermos ajudar.`,
  technical: 'Dados técnicos enviados junto',
  send: 'Enviar',
  sent: (id: string): string => `Recebemos! Seu protocolo é ${id}.`,
  history: 'Seus chamados',
  problems: { ticket_limit: `São até ${TICKETS_A_DAY} chamados por dia. Tente amanhã.` },
};

const en: typeof ptBR = {
  topic: 'Subject',
  topics: { bug: 'Report a bug', purchase: 'Purchase', contact: 'Contact' },
  message: 'Tell us what happened',
  caution: 'Do not write passwords or card details.',
  tooShort: `Write at least ${MESSAGE_LENGTH.min} letters, so that we can help.`,
  technical: 'Technical data sent with it',
  send: 'Send',
  sent: (id: string): string => `Received! Your reference is ${id}.`,
  history: 'Your tickets',
  problems: { ticket_limit: `The limit is ${TICKETS_A_DAY} tickets a day. Try tomorrow.` },
};

export const strings: Dictionary<typeof ptBR> = { key: 'fusion.support', 'pt-BR': ptBR, en };
