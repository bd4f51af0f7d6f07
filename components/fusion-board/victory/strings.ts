import type { PayoutLine } from '../../../party/fusion/rules/campaign/payout.ts';
import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  stage: (id: number): string => `Fase ${id}`,
  stars: (count: number): string => `${count} de 3 estrelas`,
  score: 'Pontos',
  best: 'Recorde',
  newBest: 'Novo recorde!',
  tutorial: 'Tutorial',
  rewards: 'Recompensas',
  replay: 'Fase repetida paga menos',
  lines: {
    goal: 'Meta cumprida',
    score: 'Pontuação',
    stars: 'Estrelas',
    'first-win': 'Primeira vitória',
    boss: 'Chefão derrotado',
    'three-stars': 'Três estrelas',
  } satisfies Record<PayoutLine['reason'], string>,
  total: 'Total',
  doubled: 'Em dobro!',
  double: 'Dobrar',
  video: 'Dobrar com vídeo',
  found: 'Você achou',
  notDoubled: 'Ovos e fragmentos não dobram',
  hatch: 'Chocar',
  crediting: 'Guardando sua recompensa…',
  offline: 'Sem conexão. Sua vitória está salva, e a recompensa aparece quando a conexão voltar.',
  credited: 'Sua recompensa já foi guardada.',
  next: 'Próxima fase',
  starsShort: (count: number): string =>
    `${count === 1 ? 'Falta 1 estrela' : `Faltam ${count} estrelas`} para abrir a próxima fase.`,
  creaturesShort: (count: number): string =>
    `Descubra mais ${count} ${count === 1 ? 'criatura' : 'criaturas'} para abrir a próxima fase.`,
  worldDone: 'Mundo conquistado! Um novo reino espera por você.',
  campaignDone: 'Você venceu a última fase! Todos os dragões celebram seu nome.',
  seeMap: 'Ver o mapa',
  again: 'Repetir',
  home: 'Início',
  problems: {
    insufficient_balance: 'Faltam gemas para dobrar.',
    already_claimed: 'Esta recompensa já foi dobrada.',
    no_payout: 'Só a última vitória pode ser dobrada.',
  },
};

const en: typeof ptBR = {
  stage: (id) => `Stage ${id}`,
  stars: (count) => `${count} of 3 stars`,
  score: 'Score',
  best: 'Best',
  newBest: 'New best!',
  tutorial: 'Tutorial',
  rewards: 'Rewards',
  replay: 'A replay pays less',
  lines: {
    goal: 'Goal met',
    score: 'Score',
    stars: 'Stars',
    'first-win': 'First win',
    boss: 'Boss defeated',
    'three-stars': 'Three stars',
  },
  total: 'Total',
  doubled: 'Doubled!',
  double: 'Double',
  video: 'Double with a video',
  found: 'You found',
  notDoubled: 'Eggs and fragments do not double',
  hatch: 'Hatch',
  crediting: 'Saving your reward…',
  offline:
    'No connection. Your victory is safe, and the reward will show when you are back online.',
  credited: 'Your reward is already saved.',
  next: 'Next stage',
  starsShort: (count) => `The next stage takes ${count} more ${count === 1 ? 'star' : 'stars'}.`,
  creaturesShort: (count) =>
    `Discover ${count} more ${count === 1 ? 'creature' : 'creatures'} to open the next stage.`,
  worldDone: 'World conquered! A new realm awaits you.',
  campaignDone: 'You won the last stage! Every dragon sings your name.',
  seeMap: 'See the map',
  again: 'Replay',
  home: 'Home',
  problems: {
    insufficient_balance: 'You need more gems to double.',
    already_claimed: 'This reward is already doubled.',
    no_payout: 'Only the last victory can be doubled.',
  },
};

export type Strings = typeof ptBR;

export const strings: Dictionary<Strings> = { key: 'fusion.victory', 'pt-BR': ptBR, en };
