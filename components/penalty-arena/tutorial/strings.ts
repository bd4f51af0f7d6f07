import type { Dictionary } from '../../core/locale.ts';

const PORTUGUESE = {
  name: 'Tutorial',
  skip: 'Pular',
  step: (n: number, of: number): string => `Dica ${n} de ${of}`,
  kick: ['Escolha o canto', 'Toque numa carta e confirme. Se o goleiro errar o lado, é gol!'],
  defend: ['Adivinhe o chute', 'Jogue a mesma direção que o rival e a defesa é sua.'],
  count: ['Conte as cartas', 'Carta jogada não volta. Veja o que sobra na mão do rival.'],
  clock: ['Olho no relógio', 'Se o tempo acabar, uma carta sua é sorteada.'],
};

export const STRINGS: Dictionary<typeof PORTUGUESE> = {
  key: 'arena.tutorial',
  'pt-BR': PORTUGUESE,
  en: {
    name: 'Tutorial',
    skip: 'Skip',
    step: (n, of) => `Tip ${n} of ${of}`,
    kick: ['Pick your corner', 'Tap a card and confirm. If the keeper guesses wrong, you score!'],
    defend: ['Guess the kick', 'Play the same direction as your rival to make the save.'],
    count: ['Count the cards', 'A played card is gone. See what your rival has left.'],
    clock: ['Watch the clock', 'If time runs out, one of your cards is drawn at random.'],
  },
};
