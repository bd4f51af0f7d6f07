import type { EggId } from '../../../party/fusion/rules/hatch/egg.ts';
import type { Haste } from '../../../party/fusion/rules/hatch/haste.ts';
import { MINUTE_MS } from '../../../party/platform/rules/time.ts';
import type { Dictionary } from '../../core/locale.ts';

/** `10 min`, `3 h` or `1 h 30 min`, which read the same in both languages. */
export function span(ms: number): string {
  const all = Math.round(ms / MINUTE_MS);
  const [hours, minutes] = [Math.floor(all / 60), all % 60];
  return [hours && `${hours} h`, minutes && `${minutes} min`].filter(Boolean).join(' ');
}

const ptBR = {
  title: 'Chocar ovos',
  nest: (number: number): string => `Ninho ${number}`,
  free: 'Livre',
  hatch: 'Chocar',
  open: 'Abrir',
  speedUp: 'Acelerar',
  opensAfter: (stages: number): string => `Vença ${stages} ${stages === 1 ? 'fase' : 'fases'}`,
  inventory: 'Seus ovos',
  kinds: {
    'egg-common': 'Comum',
    'egg-rare': 'Raro',
    'egg-epic': 'Épico',
  } satisfies Record<EggId, string>,
  origins: {
    'egg-common': 'Vem de fases novas e das vitórias de cada dia.',
    'egg-rare': 'Vem dos chefões, dos baús do mapa e das vitórias de cada dia.',
    'egg-epic': 'Vem dos baús de ouro do mapa e do prêmio diário.',
  } satisfies Record<EggId, string>,
  noEggs: 'Ovos vêm de vitórias, chefões e baús do mapa.',
  leftToday: (count: number): string =>
    count === 0
      ? 'Amanhã, suas vitórias voltam a achar ovos.'
      : `Vencendo hoje, você ainda acha ${count} ${count === 1 ? 'ovo' : 'ovos'}.`,
  findEggs: 'Buscar ovos',
  odds: 'Chances',
  clan: 'Doar ou pedir no clã',
  kind: 'Tipo de ovo',
  takes: (time: string): string => `Choca em ${time}`,
  held: (count: number): string => `Você tem ${count}`,
  anyDragon: (level: string): string => `Dragão nível ${level}`,
  anyLegend: 'Dragão lendário',
  anyFragment: 'Fragmentos',
  evenElements: 'Os seis elementos têm a mesma chance. O sorteio é feito ao abrir o ovo.',
  firstEgg: 'Seu primeiro ovo choca mais rápido e sempre traz um dragão. Depois dele, vale:',
  nestsBusy: 'Todos os ninhos estão ocupados.',
  readyIn: 'Pronto em',
  ready: 'Pronto!',
  hastes: {
    x2: 'Velocidade ×2',
    x4: 'Velocidade ×4',
    hourglass: 'Ampulheta',
    video: 'Vídeo',
    gems: 'Terminar agora',
  } satisfies Record<Haste, string>,
  saves: (time: string): string => `Poupa ${time}`,
  applied: 'Em uso',
  watch: 'Assistir',
  stirring: 'Tem algo se mexendo…',
  skip: 'Pular',
  isNew: 'Novo!',
  great: 'Oba!',
  retry: 'Tentar de novo',
  back: 'Voltar aos ninhos',
  fragmentsUse: 'Fragmentos fazem seus dragões evoluírem.',
  problems: {
    egg_not_ready: 'Este ovo ainda está chocando.',
    egg_ready: 'Este ovo já está pronto.',
    slot_empty: 'Este ovo já foi aberto.',
    slot_busy: 'Este ninho já tem um ovo.',
    slot_locked: 'Vença mais fases para abrir este ninho.',
    no_egg: 'Você não tem este ovo.',
    already_faster: 'Este ovo já está nessa velocidade.',
    insufficient_balance: 'Você não tem o bastante para acelerar assim.',
  },
};

const en: typeof ptBR = {
  title: 'Hatchery',
  nest: (number) => `Nest ${number}`,
  free: 'Free',
  hatch: 'Hatch',
  open: 'Open',
  speedUp: 'Speed up',
  opensAfter: (stages) => `Win ${stages} ${stages === 1 ? 'stage' : 'stages'}`,
  inventory: 'Your eggs',
  kinds: { 'egg-common': 'Common', 'egg-rare': 'Rare', 'egg-epic': 'Epic' },
  origins: {
    'egg-common': 'From new stages and each day’s victories.',
    'egg-rare': 'From bosses, the map’s chests and each day’s victories.',
    'egg-epic': 'From the map’s golden chests and the daily reward.',
  },
  noEggs: 'Eggs come from victories, bosses and the map’s chests.',
  leftToday: (count) =>
    count === 0
      ? 'Your victories will find eggs again tomorrow.'
      : `Today’s victories can still find ${count} ${count === 1 ? 'egg' : 'eggs'}.`,
  findEggs: 'Find eggs',
  odds: 'Odds',
  clan: 'Give or ask in the clan',
  kind: 'Type of egg',
  takes: (time) => `Hatches in ${time}`,
  held: (count) => `You have ${count}`,
  anyDragon: (level) => `Level ${level} dragon`,
  anyLegend: 'Legendary dragon',
  anyFragment: 'Fragments',
  evenElements: 'The six elements are equally likely. The draw is made when the egg is opened.',
  firstEgg: 'Your first egg hatches sooner and always holds a dragon. After it, the odds are:',
  nestsBusy: 'Every nest is taken.',
  readyIn: 'Ready in',
  ready: 'Ready!',
  hastes: {
    x2: 'Speed ×2',
    x4: 'Speed ×4',
    hourglass: 'Hourglass',
    video: 'Video',
    gems: 'Finish now',
  },
  saves: (time) => `Saves ${time}`,
  applied: 'In use',
  watch: 'Watch',
  stirring: 'Something is stirring…',
  skip: 'Skip',
  isNew: 'New!',
  great: 'Great!',
  retry: 'Try again',
  back: 'Back to the nests',
  fragmentsUse: 'Fragments make your dragons evolve.',
  problems: {
    egg_not_ready: 'This egg is still hatching.',
    egg_ready: 'This egg is ready already.',
    slot_empty: 'This egg has been opened already.',
    slot_busy: 'This nest already holds an egg.',
    slot_locked: 'Win more stages to open this nest.',
    no_egg: 'You do not have this egg.',
    already_faster: 'This egg is that fast already.',
    insufficient_balance: 'You do not have enough for this speed-up.',
  },
};

export type Strings = typeof ptBR;

export const strings: Dictionary<Strings> = { key: 'fusion.hatchery', 'pt-BR': ptBR, en };
