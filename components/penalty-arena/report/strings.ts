import type { ReportReason } from '../../../party/arena/rules/intents.ts';
import type { Dictionary } from '../../core/locale.ts';

export const HEADING: Dictionary<string> = {
  key: 'arena.report.heading',
  'pt-BR': 'Denunciar rival',
  en: 'Report opponent',
};

const portuguese = {
  question: 'O que aconteceu?',
  reasons: {
    cheating: 'Trapaça ou resultado combinado',
    stalling: 'Enrolou de propósito',
    nickname: 'Apelido ofensivo',
    emotes: 'Abusou das reações',
  } satisfies Record<ReportReason, string>,
  privacy: 'O rival não é avisado. A denúncia não muda o resultado.',
  send: 'Enviar denúncia',
  sending: 'Enviando…',
  thanks: 'Denúncia enviada. Obrigado por cuidar do jogo limpo!',
  already: 'Você já denunciou o rival desta partida.',
  done: 'Voltar ao resultado',
};

export const STRINGS: Dictionary<typeof portuguese> = {
  key: 'arena.report',
  'pt-BR': portuguese,
  en: {
    question: 'What happened?',
    reasons: {
      cheating: 'Cheating or a fixed result',
      stalling: 'Wasted time on purpose',
      nickname: 'Offensive nickname',
      emotes: 'Abused the reactions',
    },
    privacy: 'Your opponent is not told. A report does not change the result.',
    send: 'Send report',
    sending: 'Sending…',
    thanks: 'Report sent. Thank you for keeping the game fair!',
    already: 'You have already reported this opponent.',
    done: 'Back to the result',
  },
};
