import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  title: 'Chamados',
  lead: 'O que os jogadores escreveram ao suporte. Sua resposta chega no Correio do jogo.',
  none: 'Nenhum chamado esperando resposta.',
  status: 'Situação',
  statuses: { open: 'Em aberto', answered: 'Respondidos', '': 'Todos' },
  message: 'Mensagem',
  player: 'Jogador',
  when: 'Quando e protocolo',
  topics: { bug: 'Problema no jogo', purchase: 'Compra', contact: 'Contato' },
  answered: 'Respondido',
  reply: 'Responder',
  yourReply: 'Sua resposta',
  replyHint: (most: string) => `Até ${most} caracteres. Cada chamado tem uma só resposta.`,
  send: 'Enviar resposta',
  sent: 'Resposta enviada.',
  technical: 'Dados técnicos',
  game: 'Jogo',
  screen: 'Tela e qualidade',
  language: 'Idioma',
  browser: 'Navegador',
  run: 'Tentativa em andamento',
  errors: {
    already_answered: 'Alguém já respondeu a este chamado. Atualize a lista.',
    not_found: 'Este chamado não existe mais. O jogador pode ter apagado seus dados.',
  },
};

const en: typeof ptBR = {
  title: 'Tickets',
  lead: "What players wrote to support. Your reply arrives in the game's inbox.",
  none: 'No ticket is waiting for a reply.',
  status: 'Status',
  statuses: { open: 'Open', answered: 'Answered', '': 'All' },
  message: 'Message',
  player: 'Player',
  when: 'When and number',
  topics: { bug: 'Problem in the game', purchase: 'Purchase', contact: 'Contact' },
  answered: 'Answered',
  reply: 'Reply',
  yourReply: 'Your reply',
  replyHint: (most) => `Up to ${most} characters. A ticket has only one reply.`,
  send: 'Send reply',
  sent: 'Reply sent.',
  technical: 'Technical details',
  game: 'Game',
  screen: 'Screen and quality',
  language: 'Language',
  browser: 'Browser',
  run: 'Run under way',
  errors: {
    already_answered: 'Someone has answered this ticket already. Refresh the list.',
    not_found: 'This ticket is gone. The player may have erased their data.',
  },
};

export type Strings = typeof ptBR;

export const strings: Dictionary<Strings> = { 'pt-BR': ptBR, en };
