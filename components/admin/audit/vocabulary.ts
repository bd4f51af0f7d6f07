import type { Language } from '../../core/locale.ts';

/** The trail's names in words: pt-BR, then English. */
type Words = Record<string, readonly [string, string]>;

/** By the first word of an action. */
const AREAS: Words = {
  settings: ['Preços e regras', 'Prices and rules'],
  match: ['Partidas', 'Matches'],
  player: ['Jogadores', 'Players'],
  report: ['Denúncias', 'Reports'],
  ticket: ['Chamados', 'Tickets'],
  partner: ['Parceiro', 'Partner'],
  'api-key': ['Chaves de API', 'API keys'],
  webhook: ['Webhooks', 'Webhooks'],
};

const ACTIONS: Words = {
  'settings.save': ['Regras alteradas', 'Rules changed'],
};

const FIELDS: Words = {
  status: ['Situação', 'Status'],
};

function inLanguage(words: Words, language: Language): Map<string, string> {
  return new Map(
    Object.entries(words).map(([name, [pt, en]]) => [name, language === 'en' ? en : pt]),
  );
}

export const vocabulary = (
  language: Language,
): Record<'areas' | 'actions' | 'fields', Map<string, string>> => ({
  areas: inLanguage(AREAS, language),
  actions: inLanguage(ACTIONS, language),
  fields: inLanguage(FIELDS, language),
});
