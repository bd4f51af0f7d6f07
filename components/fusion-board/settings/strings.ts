import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  sound: 'Sons',
  music: 'Música',
  audible: 'O som do jogo está ligado.',
  muted: 'O som do jogo está desligado.',
  vibration: 'Vibração',
  on: 'Ligada',
  off: 'Desligada',
  language: 'Idioma',
  pageLanguage: 'Do site',
  quality: 'Qualidade',
  high: 'Alta',
  low: 'Leve',
  lowHelp: 'Menos efeitos, para poupar bateria.',
  tutorial: 'Rever tutorial',
  tutorialDue: 'O tutorial aparece na sua próxima fase.',
  support: 'Suporte',
  privacy: 'Privacidade',
  profile: 'Perfil',
};

const en: typeof ptBR = {
  sound: 'Sounds',
  music: 'Music',
  audible: "The game's sound is on.",
  muted: "The game's sound is off.",
  vibration: 'Vibration',
  on: 'On',
  off: 'Off',
  language: 'Language',
  pageLanguage: "Site's",
  quality: 'Quality',
  high: 'High',
  low: 'Light',
  lowHelp: 'Fewer effects, to save battery.',
  tutorial: 'Replay tutorial',
  tutorialDue: 'The tutorial shows in your next stage.',
  support: 'Support',
  privacy: 'Privacy',
  profile: 'Profile',
};

export const strings: Dictionary<typeof ptBR> = { key: 'fusion.settings', 'pt-BR': ptBR, en };
