import type { Dictionary } from '../core/locale.ts';

const ptBR = {
  elements: {
    fire: 'Fogo',
    water: 'Água',
    earth: 'Terra',
    air: 'Ar',
    light: 'Luz',
    shadow: 'Sombra',
  },
  dragons: { hatchling: 'Filhote', drake: 'Dragão', elder: 'Ancião' },
  lines: { row: 'horizontal', column: 'vertical' },
  dragonOf: (dragon: string, element: string): string => `${dragon} de ${element}`,
  egg: 'Ovo',
  hole: 'Buraco',
  onIce: (layers: number): string => (layers > 1 ? 'no gelo duplo' : 'no gelo'),
  cell: (what: string, row: number, column: number): string =>
    `${what}, linha ${row}, coluna ${column}`,
  board: 'Tabuleiro',
  keys: 'As setas percorrem o tabuleiro. Enter escolhe uma peça, e a próxima seta a troca de lugar.',
  noMatch: 'Essa troca não combina nada.',

  tagline: 'Combine elementos. Desperte dragões.',
  play: 'JOGAR',
  stage: (id: number): string => `Fase ${id}`,
  previousStage: 'Fase anterior',
  followingStage: 'Fase seguinte',
  locked: (before: number): string => `Vença a fase ${before} para abrir esta.`,
  stars: (count: number): string => `${count} de 3 estrelas`,
  best: 'Recorde',
  goals: {
    score: (amount: string): string => `faça ${amount} pontos`,
    collect: (amount: string, element: string): string => `junte ${amount} de ${element}`,
    ice: (amount: string): string => `quebre ${amount} de gelo`,
    eggs: (amount: string): string =>
      `leve ${amount} ${amount === '1' ? 'ovo' : 'ovos'} até embaixo`,
  },
  goalMet: 'meta cumprida',
  within: (goals: string, moves: number): string =>
    `${goals} em ${moves} ${moves === 1 ? 'jogada' : 'jogadas'}.`,

  moves: 'Jogadas',
  goal: 'Meta',
  score: 'Pontos',
  nextDrops: 'Próximas',
  boosters: { revive: 'Reviver', shuffle: 'Embaralhar', remix: 'Misturar' },
  usesLeft: (count: number): string => `Restam: ${count}`,
  reviveLater: (moves: number): string => `Reviver dá +${moves} jogadas quando as suas acabarem.`,
  spent: (booster: string): string => `${booster} acabou nesta partida.`,
  praise: ['Boa!', 'Mandou bem!', 'Incrível!', 'Lendário!'],
  combinations: {
    cross: 'Fogo cruzado!',
    'wide-cross': 'Supercruz!',
    'wide-area': 'Erupção!',
    'hatchling-storm': 'Revoada!',
    'drake-storm': 'Meteoros!',
    board: 'Fúria ancestral!',
  },
  stuck: 'Embaralhando…',
  extraMoves: (moves: number): string => `+${moves} ${moves === 1 ? 'jogada' : 'jogadas'}`,
  spareMoves: (moves: number): string => `Bônus × ${moves}`,

  pause: 'Pausa',
  howTo: 'Troque peças vizinhas e alinhe 3 iguais. Com mais, elas se fundem:',
  recipes: {
    hatchling: '4 em linha: limpa uma linha ou coluna.',
    drake: 'Em L ou T: explode tudo em volta.',
    elder: '5 em linha: caça um elemento inteiro.',
  },
  combine: 'Troque dois dragões entre si para um efeito bem maior!',
  resume: 'Continuar',
  privacy: 'Privacidade',
  giveUp: 'Desistir',

  victory: 'Vitória!',
  nextStage: 'Próxima fase',
  campaignDone: 'Você venceu todas as fases! Que tal três estrelas em cada uma?',
  playAgain: 'Jogar de novo',
  home: 'Início',

  defeat: 'Derrota',
  reasons: {
    'out-of-moves': 'Suas jogadas acabaram.',
    'gave-up': 'Você desistiu desta fase.',
    abandoned: 'A partida ficou parada por tempo demais.',
  },
  missing: 'Faltou',
  reviveOffer: (left: number): string =>
    `Continue neste tabuleiro: você pode reviver mais ${left} ${left === 1 ? 'vez' : 'vezes'}.`,

  replaced: 'Em outra aba',
  replacedHint: 'Esta partida continua em outra aba ou aparelho.',
  playHere: 'Jogar aqui',
};

export type Strings = typeof ptBR;

const en: Strings = {
  elements: {
    fire: 'Fire',
    water: 'Water',
    earth: 'Earth',
    air: 'Air',
    light: 'Light',
    shadow: 'Shadow',
  },
  dragons: { hatchling: 'hatchling', drake: 'drake', elder: 'elder' },
  lines: { row: 'horizontal', column: 'vertical' },
  dragonOf: (dragon, element) => `${element} ${dragon}`,
  egg: 'Egg',
  hole: 'Hole',
  onIce: (layers) => (layers > 1 ? 'on double ice' : 'on ice'),
  cell: (what, row, column) => `${what}, row ${row}, column ${column}`,
  board: 'Board',
  keys: 'Arrow keys move around the board. Enter picks a piece, and the next arrow swaps it.',
  noMatch: 'That swap matches nothing.',

  tagline: 'Match elements. Awaken dragons.',
  play: 'PLAY',
  stage: (id) => `Stage ${id}`,
  previousStage: 'Previous stage',
  followingStage: 'Following stage',
  locked: (before) => `Win stage ${before} to open this one.`,
  stars: (count) => `${count} of 3 stars`,
  best: 'Best',
  goals: {
    score: (amount) => `score ${amount} points`,
    collect: (amount, element) => `collect ${amount} ${element}`,
    ice: (amount) => `break ${amount} ice`,
    eggs: (amount) => `bring ${amount} ${amount === '1' ? 'egg' : 'eggs'} to the bottom`,
  },
  goalMet: 'goal met',
  within: (goals, moves) => `${goals} in ${moves} ${moves === 1 ? 'move' : 'moves'}.`,

  moves: 'Moves',
  goal: 'Goal',
  score: 'Score',
  nextDrops: 'Next',
  boosters: { revive: 'Revive', shuffle: 'Shuffle', remix: 'Remix' },
  usesLeft: (count) => `${count} left`,
  reviveLater: (moves) => `Revive gives +${moves} moves once yours run out.`,
  spent: (booster) => `No ${booster} is left in this run.`,
  praise: ['Nice!', 'Great!', 'Amazing!', 'Legendary!'],
  combinations: {
    cross: 'Crossfire!',
    'wide-cross': 'Supercross!',
    'wide-area': 'Eruption!',
    'hatchling-storm': 'Swarm!',
    'drake-storm': 'Meteors!',
    board: 'Ancient fury!',
  },
  stuck: 'Shuffling…',
  extraMoves: (moves) => `+${moves} ${moves === 1 ? 'move' : 'moves'}`,
  spareMoves: (moves) => `Bonus × ${moves}`,

  pause: 'Pause',
  howTo: 'Swap neighbours to line up 3 alike. With more, they fuse:',
  recipes: {
    hatchling: '4 in a line: clears a row or a column.',
    drake: 'An L or a T: blasts all around it.',
    elder: '5 in a line: hunts a whole element.',
  },
  combine: 'Swap two dragons together for a far bigger effect!',
  resume: 'Resume',
  privacy: 'Privacy',
  giveUp: 'Give up',

  victory: 'Victory!',
  nextStage: 'Next stage',
  campaignDone: 'You have won every stage! How about three stars on each?',
  playAgain: 'Play again',
  home: 'Home',

  defeat: 'Defeat',
  reasons: {
    'out-of-moves': 'You ran out of moves.',
    'gave-up': 'You gave this stage up.',
    abandoned: 'The run was left idle for too long.',
  },
  missing: 'Still needed',
  reviveOffer: (left) =>
    `Carry on with this board: you can revive ${left} more ${left === 1 ? 'time' : 'times'}.`,

  replaced: 'In another tab',
  replacedHint: 'This run goes on in another tab or device.',
  playHere: 'Play here',
};

export const strings: Dictionary<Strings> = { 'pt-BR': ptBR, en };
