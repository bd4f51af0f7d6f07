import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  howTo: 'Troque peças vizinhas e alinhe 3 iguais. Com mais, elas se fundem:',
  dragons: { hatchling: 'Filhote', drake: 'Dragão', elder: 'Ancião' },
  recipes: {
    hatchling: '4 em linha: limpa uma linha ou coluna.',
    drake: 'Em L ou T: explode tudo em volta.',
    elder: '5 em linha: caça um elemento inteiro.',
  },
  combine: 'Troque dois dragões entre si para um efeito bem maior!',
  resume: 'Continuar',
  missions: 'Missões',
  settings: 'Configurações',
  privacy: 'Privacidade',
  giveUp: 'Desistir',
  closesIn: 'O desafio fecha em',
  stakes:
    'A pausa não para esse relógio. Se desistir, valem os pontos feitos até aqui, e não há outra tentativa neste tabuleiro.',

  doubling: 'Dobra recompensa',
  doublingHint: 'Vença a fase e, se quiser, receba a recompensa em dobro por:',
  orVideo: 'Ou assista a um vídeo, sem gastar nada.',

  replaced: 'Em outra aba',
  replacedHint: 'Esta partida continua em outra aba ou aparelho.',
  playHere: 'Jogar aqui',

  resultFailed: 'O resultado não carregou. Seu progresso está salvo.',
  offline: 'Sem conexão',
  retry: 'Tentar de novo',
};

const en: typeof ptBR = {
  howTo: 'Swap neighbours to line up 3 alike. With more, they fuse:',
  dragons: { hatchling: 'Hatchling', drake: 'Drake', elder: 'Elder' },
  recipes: {
    hatchling: '4 in a line: clears a row or a column.',
    drake: 'An L or a T: blasts all around it.',
    elder: '5 in a line: hunts a whole element.',
  },
  combine: 'Swap two dragons together for a far bigger effect!',
  resume: 'Resume',
  missions: 'Missions',
  settings: 'Settings',
  privacy: 'Privacy',
  giveUp: 'Give up',
  closesIn: 'The challenge closes in',
  stakes:
    'A pause does not stop that clock. If you give up, your score so far stands, and there is no other attempt on this board.',

  doubling: 'Double reward',
  doublingHint: 'Win the stage and, if you like, get twice its reward for:',
  orVideo: 'Or watch a video, and spend nothing.',

  replaced: 'In another tab',
  replacedHint: 'This run goes on in another tab or device.',
  playHere: 'Play here',

  resultFailed: 'The result did not load. Your progress is saved.',
  offline: 'No connection',
  retry: 'Try again',
};

export const strings: Dictionary<typeof ptBR> = { key: 'fusion.play', 'pt-BR': ptBR, en };
