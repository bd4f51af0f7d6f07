import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  offers: 'Ofertas',
  endsIn: 'Termina em',
  held: 'Guardada para o seu Pix',
  worth: 'Na loja:',
  ended: 'Esta oferta terminou.',
  none: 'Nenhuma oferta no momento.',
  see: 'Ver oferta',
  revive: (moves: number): string => `Reviver com um vídeo: +${moves}`,
  free: 'Grátis, e você segue neste tabuleiro.',
};

const en: typeof ptBR = {
  offers: 'Offers',
  endsIn: 'Ends in',
  held: 'Held for your Pix',
  worth: 'In the store:',
  ended: 'This offer has ended.',
  none: 'There is no offer just now.',
  see: 'See offer',
  revive: (moves) => `Revive for a video: +${moves}`,
  free: 'It is free, and you keep this board.',
};

export const offerStrings: Dictionary<typeof ptBR> = { key: 'fusion.offer', 'pt-BR': ptBR, en };
