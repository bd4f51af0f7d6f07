import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  you: 'Você',
  ghost: 'Fantasma',
  bot: 'Robô',
  nameless: 'Anônimo',
  ahead: 'à frente',
  behind: 'atrás',
  level: 'Empate',
  gap: 'Diferença para o rival',
  splits: 'Pontos por lance',
  move: 'Lance',
  yourMove: 'Sua vez: o fantasma joga junto.',
  waking: 'Chamando o fantasma…',
  told: (move: number, yours: string, theirs: string, gap: string): string =>
    `Lance ${move}: você ${yours}, fantasma ${theirs}. ${gap}.`,

  idea: 'Corra contra a partida gravada de alguém do seu nível, no mesmo tabuleiro, lance a lance.',
  botRule: 'Se ninguém correu ainda, o fantasma é um robô.',
  racesLeft: (count: number): string =>
    count === 1 ? 'Resta 1 corrida hoje' : `Restam ${count} corridas hoje`,
  moreIn: 'Novas corridas em',
  start: 'Correr',
  resume: 'Continuar corrida',
  back: 'Voltar ao evento',
  lastRace: 'Última corrida',
  noRace: 'Sua primeira corrida aparece aqui, com o replay dos dois tabuleiros.',
  underWay: 'O fantasma espera você terminar.',
  over: 'Corrida concluída',
  won: 'Você venceu!',
  lost: 'O fantasma venceu',
  place: (place: number, total: number): string => `#${place} de ${total} entre os jogadores`,
  replay: 'Ver replay',
};

const en: typeof ptBR = {
  you: 'You',
  ghost: 'Ghost',
  bot: 'Bot',
  nameless: 'Anonymous',
  ahead: 'ahead',
  behind: 'behind',
  level: 'Level',
  gap: 'Gap to the rival',
  splits: 'Points by move',
  move: 'Move',
  yourMove: 'Your move: the ghost plays along.',
  waking: 'Calling the ghost…',
  told: (move, yours, theirs, gap) => `Move ${move}: you ${yours}, ghost ${theirs}. ${gap}.`,

  idea: 'Race the recorded run of someone near your level, on the same board, move by move.',
  botRule: 'If nobody has raced yet, the ghost is a bot.',
  racesLeft: (count) => `${count} ${count === 1 ? 'race' : 'races'} left today`,
  moreIn: 'New races in',
  start: 'Race',
  resume: 'Resume race',
  back: 'Back to the event',
  lastRace: 'Last race',
  noRace: 'Your first race will be here, with a replay of both boards.',
  underWay: 'The ghost is waiting for you to finish.',
  over: 'Race finished',
  won: 'You won!',
  lost: 'The ghost won',
  place: (place, total) => `#${place} of ${total} among the players`,
  replay: 'Watch replay',
};

export type GhostStrings = typeof ptBR;

export const strings: Dictionary<GhostStrings> = { key: 'fusion.ghost', 'pt-BR': ptBR, en };
