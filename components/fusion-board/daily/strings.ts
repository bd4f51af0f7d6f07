import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  calendar: 'Calendário',
  day: (day: number): string => `Dia ${day}`,
  today: 'Hoje',
  claimed: 'coletado',
  grandPrize: 'Grande prêmio',
  streak: (days: number): string =>
    days === 0 ? 'Comece sua sequência!' : `Sequência de ${days} ${days === 1 ? 'dia' : 'dias'}`,
  rule: 'Se pular um dia, o calendário recomeça.',
  claim: 'Coletar',
  won: 'Você ganhou',
  great: 'Oba!',
  nextIn: 'Próxima recompensa em',
  problems: { already_claimed: 'A recompensa de hoje já foi coletada.' },
};

const en: typeof ptBR = {
  calendar: 'Calendar',
  day: (day) => `Day ${day}`,
  today: 'Today',
  claimed: 'claimed',
  grandPrize: 'Grand prize',
  streak: (days) => (days === 0 ? 'Start your streak!' : `${days}-day streak`),
  rule: 'Miss a day and the calendar starts again.',
  claim: 'Claim',
  won: 'You got',
  great: 'Great!',
  nextIn: 'Next reward in',
  problems: { already_claimed: "Today's reward has been claimed." },
};

export const strings: Dictionary<typeof ptBR> = { key: 'fusion.daily', 'pt-BR': ptBR, en };
