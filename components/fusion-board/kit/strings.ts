import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  kit: 'Reforços',
  tips: {
    revive: 'Dá jogadas extras quando as suas acabam.',
    shuffle: 'Troca todas as peças de lugar.',
    remix: 'Sorteia novos elementos para as peças.',
    undo: 'Volta a sua última jogada.',
    hint: 'Mostra uma boa jogada.',
  },
  turboTip: (minutes: number): string =>
    `Mais pontos em cada jogada por ${minutes} min, em qualquer fase.`,
  held: (count: number): string => `Restam: ${count}`,
  costs: 'Custa',
  readyIn: (seconds: number): string => `Pronto em ${seconds} s`,
  turboOn: 'Turbo ligado',
  youHave: 'Você tem',
  useFor: 'Usar por',
  notNow: 'Agora não',
  lacks: (amount: string, currency: string): string =>
    `Você precisa de mais ${amount} ${currency}.`,
  problems: {
    moves_left: 'Guarde para quando as suas jogadas acabarem.',
    out_of_moves: 'Suas jogadas acabaram.',
    run_over: 'Esta partida já terminou.',
    not_in_run: 'Esta partida já terminou.',
    nothing_to_undo: 'Não há jogada para desfazer.',
    hint_shown: 'A dica já está no tabuleiro.',
    stale_turn: 'O tabuleiro mudou antes. Não custou nada.',
    cooling_down: 'Ainda está recarregando.',
    turbo_active: 'O Turbo já está ligado.',
    booster_limit: 'Você chegou ao limite de reforços desta partida.',
    booster_not_owned: 'Você não tem mais deste reforço.',
    insufficient_balance: 'Seu saldo não é suficiente.',
    price_changed: 'O preço mudou. Confira e tente de novo.',
    offline: 'Sem conexão. Tente de novo quando ela voltar.',
  } as Record<string, string>,
  failed: (code: string): string => `Não deu certo (${code}). Tente de novo.`,
};

export type KitStrings = typeof ptBR;

const en: KitStrings = {
  kit: 'Boosters',
  tips: {
    revive: 'Gives extra moves once yours run out.',
    shuffle: 'Moves every piece to a new place.',
    remix: 'Draws new elements for the pieces.',
    undo: 'Takes back your last move.',
    hint: 'Shows a good move.',
  },
  turboTip: (minutes) => `More points for every move for ${minutes} min, in any stage.`,
  held: (count) => `${count} left`,
  costs: 'Costs',
  readyIn: (seconds) => `Ready in ${seconds} s`,
  turboOn: 'Turbo is on',
  youHave: 'You have',
  useFor: 'Use for',
  notNow: 'Not now',
  lacks: (amount, currency) => `You need ${amount} more ${currency}.`,
  problems: {
    moves_left: 'Keep it for when your moves run out.',
    out_of_moves: 'You ran out of moves.',
    run_over: 'This run has ended.',
    not_in_run: 'This run has ended.',
    nothing_to_undo: 'There is no move to take back.',
    hint_shown: 'The hint is already on the board.',
    stale_turn: 'The board changed first. It cost nothing.',
    cooling_down: 'It is still recharging.',
    turbo_active: 'Turbo is already on.',
    booster_limit: "You have reached this run's limit of boosters.",
    booster_not_owned: 'You have no more of this booster.',
    insufficient_balance: 'Your balance is too low.',
    price_changed: 'The price has changed. Check it and try again.',
    offline: 'No connection. Try again when it is back.',
  },
  failed: (code) => `That did not work (${code}). Try again.`,
};

export const kitStrings: Dictionary<KitStrings> = { key: 'fusion.kit', 'pt-BR': ptBR, en };
