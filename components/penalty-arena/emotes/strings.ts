import type { Emote } from '../../../party/arena/rules/emotes.ts';
import type { Dictionary } from '../../core/locale.ts';

const portuguese = {
  open: 'Reações',
  mute: 'Silenciar o rival',
  you: 'Você',
  rival: 'Rival',
  tooMany: 'Calma, uma de cada vez.',
  unsent: 'A reação não foi enviada.',
  emotes: {
    'good-luck': 'Boa sorte!',
    'nice-one': 'Mandou bem!',
    wow: 'Uau!',
    close: 'Quase!',
    thinking: 'Pensando…',
    'good-game': 'Bom jogo!',
  } satisfies Record<Emote, string>,
};

export const STRINGS: Dictionary<typeof portuguese> = {
  key: 'arena.emotes',
  'pt-BR': portuguese,
  en: {
    open: 'Reactions',
    mute: 'Mute the opponent',
    you: 'You',
    rival: 'Opponent',
    tooMany: 'Easy, one at a time.',
    unsent: 'The reaction was not sent.',
    emotes: {
      'good-luck': 'Good luck!',
      'nice-one': 'Nice one!',
      wow: 'Wow!',
      close: 'So near!',
      thinking: 'Thinking…',
      'good-game': 'Good game!',
    },
  },
};
