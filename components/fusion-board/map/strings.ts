import type { Dictionary, Locale } from '../../core/locale.ts';

const estrelas = (count: number): string => `${count} ${count === 1 ? 'estrela' : 'estrelas'}`;
const stars = (count: number): string => `${count} ${count === 1 ? 'star' : 'stars'}`;

const ptBR = {
  worlds: 'Mundos',
  world: (id: number): string => `Mundo ${id}`,
  starsOf: (held: number, all: number): string => `${held} de ${estrelas(all)}`,
  stage: (id: number): string => `Fase ${id}`,
  keys: 'Use as setas para andar pelo caminho.',
  boss: 'Chefão',
  current: 'Você está aqui',
  locked: 'Bloqueada',
  lockedWorld: 'Bloqueado',
  finished: 'Campanha vencida!',
  see: (id: number): string => `Ver fase ${id}`,
  hatch: 'Chocar ovos',
  chests: 'Baús de rota',
  locks: {
    previous: (stage: number): string => `Vença a fase ${stage} para chegar aqui.`,
    stars: (held: number, needed: number, missing: number): string =>
      `O portão pede ${estrelas(needed)} e você tem ${held}: ganhe mais ${missing}.`,
    creatures: (held: number, needed: number): string =>
      `Esta fase pede ${needed} criaturas descobertas e você tem ${held}: choque ovos e evolua dragões.`,
    realm: (held: number, needed: number, missing: number): string =>
      `O chefão pede ${estrelas(needed)} deste mundo e você tem ${held}: ganhe mais ${missing}.`,
  },
  card: {
    goal: 'Meta',
    moves: 'Jogadas',
    kit: 'Reforços da fase',
    held: 'você tem',
    star: (count: number): string => `${estrelas(count)}:`,
    win: 'Vitória',
    best: (score: string): string => `Seu recorde: ${score}`,
    health: 'Vida',
    weakness: 'Fraqueza',
    attacks: { freeze: 'Congela peças', chain: 'Acorrenta peças', rock: 'Lança pedras' },
    every: (attack: string, moves: number): string => `${attack} a cada ${moves} jogadas.`,
    play: 'Jogar',
    lacks: (held: number): string => `Energia insuficiente: você tem ${held}.`,
    live: (id: number): string => `A fase ${id} está em andamento. Termine-a primeiro.`,
    resume: (id: number): string => `Continuar fase ${id}`,
    liveChallenge: 'Um desafio está em andamento. Termine-o primeiro.',
    resumeChallenge: 'Continuar desafio',
  },
  chest: {
    name: (stage: number): string => `Baú da fase ${stage}`,
    status: { locked: 'Trancado', ready: 'Pronto para abrir', claimed: 'Aberto' },
    ready: 'Abrir!',
    milestone: (stage: number): string => `Vença a fase ${stage} para abrir este baú.`,
    open: 'Abrir baú',
    paid: 'Tudo isso agora é seu!',
    claimed: 'Você já recebeu este prêmio.',
    done: 'Continuar',
    problems: {
      already_claimed: 'Você já recebeu este prêmio.',
      chest_locked: 'Este baú ainda está trancado.',
      unknown_chest: 'Este baú não está mais no caminho.',
      offline: 'Sem conexão. Tente de novo: seu prêmio continua guardado.',
    },
  },
};

const en: typeof ptBR = {
  worlds: 'Worlds',
  world: (id) => `World ${id}`,
  starsOf: (held, all) => `${held} of ${stars(all)}`,
  stage: (id) => `Stage ${id}`,
  keys: 'Use the arrow keys to walk the path.',
  boss: 'Boss',
  current: 'You are here',
  locked: 'Locked',
  lockedWorld: 'Locked',
  finished: 'Campaign won!',
  see: (id) => `See stage ${id}`,
  hatch: 'Hatch eggs',
  chests: 'Route chests',
  locks: {
    previous: (stage) => `Win stage ${stage} to get here.`,
    stars: (held, needed, missing) =>
      `The gate asks for ${stars(needed)} and you have ${held}: earn ${missing} more.`,
    creatures: (held, needed) =>
      `This stage asks for ${needed} creatures discovered and you have ${held}: hatch eggs and evolve dragons.`,
    realm: (held, needed, missing) =>
      `The boss asks for ${stars(needed)} from this world and you have ${held}: earn ${missing} more.`,
  },
  card: {
    goal: 'Goal',
    moves: 'Moves',
    kit: 'Boosters for this stage',
    held: 'you have',
    star: (count) => `${stars(count)}:`,
    win: 'Win',
    best: (score) => `Your best: ${score}`,
    health: 'Health',
    weakness: 'Weakness',
    attacks: { freeze: 'Freezes pieces', chain: 'Chains pieces', rock: 'Throws rocks' },
    every: (attack, moves) => `${attack} every ${moves} moves.`,
    play: 'Play',
    lacks: (held) => `Not enough energy: you have ${held}.`,
    live: (id) => `Stage ${id} is under way. Finish it first.`,
    resume: (id) => `Resume stage ${id}`,
    liveChallenge: 'A challenge is under way. Finish it first.',
    resumeChallenge: 'Resume challenge',
  },
  chest: {
    name: (stage) => `Chest of stage ${stage}`,
    status: { locked: 'Locked', ready: 'Ready to open', claimed: 'Opened' },
    ready: 'Open!',
    milestone: (stage) => `Win stage ${stage} to open this chest.`,
    open: 'Open chest',
    paid: 'All this is now yours!',
    claimed: 'You have already claimed this prize.',
    done: 'Continue',
    problems: {
      already_claimed: 'You have already claimed this prize.',
      chest_locked: 'This chest is still locked.',
      unknown_chest: 'This chest is no longer on the path.',
      offline: 'No connection. Try again: your prize is safe.',
    },
  },
};

export type MapWords = Locale<typeof ptBR>;

export const strings: Dictionary<typeof ptBR> = { key: 'fusion.map', 'pt-BR': ptBR, en };
