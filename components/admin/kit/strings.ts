import type { Problem } from '../../../party/platform/rules/result.ts';
import type { Dictionary, Language } from '../../core/locale.ts';

const ptBR = {
  loading: 'Carregando…',
  retry: 'Tentar de novo',
  cancel: 'Cancelar',
  close: 'Fechar',
  save: 'Salvar',
  saved: 'Salvo.',
  search: 'Buscar',
  refresh: 'Atualizar',
  previous: 'Anterior',
  next: 'Próxima',
  page: (n: number) => `Página ${n}`,
  nothingFound: 'Nada encontrado. Confira a busca e os filtros.',
  reason: 'Motivo',
  optionalReason: 'Motivo (opcional)',
  reasonHint: 'Fica na auditoria para sempre. Não escreva dados pessoais.',
  copy: 'Copiar',
  copied: 'Copiado',
  shownOnce: 'Copie agora e guarde em lugar seguro. Não será possível ver de novo.',
  operator: 'Operador',
  key: 'Chave',
  system: 'Sistema',
  errors: {
    offline: 'Sem conexão com o servidor.',
    unavailable: 'O servidor está ocupado. Tente de novo em instantes.',
    internal: 'Algo deu errado no servidor.',
    bad_request: 'O servidor não aceitou estes dados.',
    too_large: 'Isto é grande demais para enviar.',
    rate_limited: 'Muitas tentativas. Espere um pouco e tente de novo.',
    invalid_token: 'Este token ou chave não vale, ou foi revogado.',
    forbidden: 'Sua chave não dá acesso a isto.',
    not_found: 'Não encontramos isto. Confira o endereço.',
    unknown_partner: 'Este parceiro não existe.',
  },
  refused: 'O servidor recusou o pedido.',
};

const en: typeof ptBR = {
  loading: 'Loading…',
  retry: 'Try again',
  cancel: 'Cancel',
  close: 'Close',
  save: 'Save',
  saved: 'Saved.',
  search: 'Search',
  refresh: 'Refresh',
  previous: 'Previous',
  next: 'Next',
  page: (n) => `Page ${n}`,
  nothingFound: 'Nothing found. Check the search and the filters.',
  reason: 'Reason',
  optionalReason: 'Reason (optional)',
  reasonHint: 'It stays in the audit trail for good. Leave personal data out.',
  copy: 'Copy',
  copied: 'Copied',
  shownOnce: 'Copy it now and keep it safe. It cannot be shown again.',
  operator: 'Operator',
  key: 'Key',
  system: 'System',
  errors: {
    offline: 'No connection to the server.',
    unavailable: 'The server is busy. Try again in a moment.',
    internal: 'Something went wrong on the server.',
    bad_request: 'The server did not accept this.',
    too_large: 'This is too large to send.',
    rate_limited: 'Too many attempts. Wait a little and try again.',
    invalid_token: 'This token or key is not valid, or was revoked.',
    forbidden: 'Your key gives no access to this.',
    not_found: 'This was not found. Check the address.',
    unknown_partner: 'There is no such partner.',
  },
  refused: 'The server refused the request.',
};

export type KitStrings = typeof ptBR;

export const kitStrings: Dictionary<KitStrings> = { 'pt-BR': ptBR, en };

/** A problem in words. Where ours are too general to act on, the server's own follow. */
export function explain(
  { code, message }: Problem,
  language: Language,
  own: Partial<Record<string, string>> = {},
): string {
  const { errors, refused } = kitStrings[language];
  const common: Partial<Record<string, string>> = errors;
  if (code === 'bad_request') return own[code] ?? `${errors.bad_request} (${message})`;
  return own[code] ?? common[code] ?? `${refused} (${message})`;
}
