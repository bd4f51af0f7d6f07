import { shortId } from '../../../party/moderation/rules/roster.ts';
import type { Dictionary, Language } from '../../core/locale.ts';

const PLAYER: Dictionary<string> = { 'pt-BR': 'Jogador', en: 'Player' };

/** A player with no nickname goes by how their id begins. */
export const nameOf = (
  { playerId, nickname }: { playerId: string; nickname?: string },
  language: Language,
): string => nickname ?? `${PLAYER[language]} ${shortId(playerId)}`;
