import type { Dictionary } from '../core/locale.ts';

const ptBR = {
  promise: 'Um toque, um número de jogadas.',
  honesty: 'É só um brinquedo: cada número sai ao acaso e não garante nada.',
  notice: 'Sem previsão de resultados — apenas número de jogadas',
  modes: 'Dois modos',
  about: {
    turbo: 'Rapidinho: o número aparece num flash.',
    normal: 'Com calma: o número sobe devagar e brilha.',
  },
  start: 'Ir para Jogadas',
  back: 'Como funciona',
  mode: 'Modo',
  draw: 'SORTEAR',
  unit: 'jogadas',
  empty: 'seu número',
  noHistory: 'Nenhuma extração ainda',
  history: 'Últimas extrações',
  drawn: (value: number, mode: string): string => `${value} jogadas no modo ${mode}`,
  connecting: 'Conectando…',
  offline: 'Sem conexão com o servidor.',
  full: 'O servidor está lotado. Esperando uma vaga…',
  failed: 'Não deu para sortear.',
  unavailable: 'Indisponível nesta página.',
  off: 'Indisponível no momento.',
  retry: 'Tentar de novo',
};

const en: typeof ptBR = {
  promise: 'One tap, one number of plays.',
  honesty: 'It is only a toy: every number is random, and guarantees nothing.',
  notice: 'No prediction of results — only a number of plays',
  modes: 'Two modes',
  about: {
    turbo: 'Quick: the number appears in a flash.',
    normal: 'Unhurried: the number climbs and glows.',
  },
  start: 'Go to Plays',
  back: 'How it works',
  mode: 'Mode',
  draw: 'DRAW',
  unit: 'plays',
  empty: 'your number',
  noHistory: 'No draws yet',
  history: 'Latest draws',
  drawn: (value: number, mode: string): string => `${value} plays in ${mode} mode`,
  connecting: 'Connecting…',
  offline: 'No connection to the server.',
  full: 'The server is full. Waiting for a place…',
  failed: 'The draw did not work.',
  unavailable: 'Not available on this page.',
  off: 'Not available right now.',
  retry: 'Try again',
};

export type Strings = typeof ptBR;

export const strings: Dictionary<Strings> = { 'pt-BR': ptBR, en };
