import { CASCADE_WAVES } from '../../../party/fusion/rules/mission/deeds.ts';
import type { Mission, MissionKind } from '../../../party/fusion/rules/mission/mission.ts';
import type { Dictionary, Locale } from '../../core/locale.ts';
import { strings as gameStrings } from '../strings.ts';

type Tasks = Record<MissionKind, (amount: string, element: string) => string>;

const count = (amount: string, one: string, many = `${one}s`): string =>
  `${amount} ${amount === '1' ? one : many}`;

const ptBR = {
  tasks: {
    win: (n) => `Vença ${count(n, 'fase')}`,
    stars: (n) => `Ganhe ${count(n, 'estrela')}`,
    score: (n) => `Faça ${count(n, 'ponto')}`,
    clear: (n) => `Combine ${count(n, 'peça')}`,
    fuse: (n) => `Faça ${count(n, 'fusão', 'fusões')} no tabuleiro`,
    chest: (n) => `Abra ${count(n, 'baú')} no Início`,
    collect: (n, element) => `Junte ${n} de ${element}`,
    cascade: (n) => `Faça uma cascata ×${CASCADE_WAVES} em ${count(n, 'fase')}`,
    ice: (n) => `Quebre ${n} de gelo`,
    rocks: (n) => `Quebre ${count(n, 'pedra')}`,
    rescue: (n) => `Leve ${count(n, 'ovo')} até embaixo`,
    hatch: (n) => `Choque ${count(n, 'ovo')}`,
  } satisfies Tasks as Tasks,
  today: 'Missões de hoje',
  resetsIn: 'Novas em',
  refresh: 'Ver novas missões',
  due: 'Vale ao fim da fase',
  complete: 'Concluída!',
  claimed: 'Coletada',
  claim: 'Coletar',
  claimAll: 'Coletar tudo',
  go: 'Ir',
  kept: 'Guardado de dias anteriores',
  won: 'Você ganhou',
  allDone: 'Tudo feito por hoje. Volte amanhã!',
  toast: (missions: number): string =>
    missions > 1 ? `${missions} missões concluídas!` : 'Missão concluída!',
  pass: 'Passe',
  tier: 'Nível',
  toNext: 'XP até o próximo nível',
  passComplete: 'Completo!',
  vip: 'VIP',
  vipOff: 'Libere a trilha VIP',
  vipOn: 'Trilha VIP ativa',
  seeTracks: 'Ver prêmios',
  waiting: (rewards: number): string => `${rewards} para coletar`,
  xpRule: (xp: number): string =>
    xp > 0
      ? `Cada vitória dá ${xp} XP. Missões dão XP ao concluir.`
      : 'As vitórias de hoje já deram todo o XP.',
  problems: {
    already_claimed: 'Essa missão já foi coletada.',
    nothing_to_claim: 'Você já coletou tudo.',
    mission_incomplete: 'Essa missão ainda não foi concluída.',
    mission_expired: 'O dia virou, e não ficou nada para coletar.',
  },
};

const en: typeof ptBR = {
  tasks: {
    win: (n) => `Win ${count(n, 'stage')}`,
    stars: (n) => `Earn ${count(n, 'star')}`,
    score: (n) => `Score ${count(n, 'point')}`,
    clear: (n) => `Match ${count(n, 'piece')}`,
    fuse: (n) => `Make ${count(n, 'fusion')} on the board`,
    chest: (n) => `Open ${count(n, 'chest')} at Home`,
    collect: (n, element) => `Collect ${n} ${element}`,
    cascade: (n) => `Make a ×${CASCADE_WAVES} cascade in ${count(n, 'stage')}`,
    ice: (n) => `Break ${n} ice`,
    rocks: (n) => `Break ${count(n, 'rock')}`,
    rescue: (n) => `Bring ${count(n, 'egg')} to the bottom`,
    hatch: (n) => `Hatch ${count(n, 'egg')}`,
  },
  today: "Today's missions",
  resetsIn: 'New in',
  refresh: 'See new missions',
  due: 'Due at the end',
  complete: 'Complete!',
  claimed: 'Claimed',
  claim: 'Claim',
  claimAll: 'Claim all',
  go: 'Go',
  kept: 'Kept from earlier days',
  won: 'You got',
  allDone: 'All done for today. Come back tomorrow!',
  toast: (missions) => (missions > 1 ? `${missions} missions complete!` : 'Mission complete!'),
  pass: 'Pass',
  tier: 'Tier',
  toNext: 'XP towards the next tier',
  passComplete: 'Complete!',
  vip: 'VIP',
  vipOff: 'Unlock the VIP track',
  vipOn: 'VIP track active',
  seeTracks: 'See rewards',
  waiting: (rewards) => `${rewards} to claim`,
  xpRule: (xp) =>
    xp > 0
      ? `Each victory gives ${xp} XP. Missions give XP when completed.`
      : "Today's victories have given all their XP.",
  problems: {
    already_claimed: 'That mission has been claimed.',
    nothing_to_claim: 'You have claimed everything.',
    mission_incomplete: 'That mission is not complete yet.',
    mission_expired: 'The day has turned, and left nothing to claim.',
  },
};

export type Words = Locale<typeof ptBR>;

export const strings: Dictionary<typeof ptBR> = { key: 'fusion.missions', 'pt-BR': ptBR, en };

export const titleOf = ({ kind, target, element }: Mission, words: Words): string =>
  words.t.tasks[kind](words.number(target), element ? words.of(gameStrings).elements[element] : '');
