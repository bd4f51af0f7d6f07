import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  heading: 'Vídeo',
  understood: 'Entendi',
  dismissed: 'O vídeo foi fechado antes do fim, então não há recompensa.',
  unavailable: 'Nenhum vídeo disponível agora. Tente mais tarde.',
  video_limit: 'Os vídeos de hoje acabaram. Amanhã tem mais.',
  offline: 'Sem conexão para confirmar o vídeo. Tente de novo quando ela voltar.',
  failed: (code: string): string => `Não foi possível confirmar o vídeo. Código: ${code}`,
};

const en: typeof ptBR = {
  heading: 'Video',
  understood: 'Got it',
  dismissed: 'The video was closed before its end, so there is no reward.',
  unavailable: 'No video is available now. Try again later.',
  video_limit: "Today's videos are over. There are more tomorrow.",
  offline: 'No connection to confirm the video. Try again when it is back.',
  failed: (code: string): string => `The video could not be confirmed. Code: ${code}`,
};

export const strings: Dictionary<typeof ptBR> = { key: 'fusion.ads', 'pt-BR': ptBR, en };
