export interface Choices {
  /** Both from 0 to 100. */
  readonly sound: number;
  readonly music: number;
  readonly vibration: boolean;
  /** Null follows the page. */
  readonly language: 'pt-BR' | 'en' | null;
  readonly quality: 'high' | 'low';
}

export const DEFAULT_CHOICES: Choices = {
  sound: 100,
  music: 40,
  vibration: true,
  language: null,
  quality: 'high',
};
