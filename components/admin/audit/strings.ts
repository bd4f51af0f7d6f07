import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  title: 'Auditoria',
  lead: 'Tudo o que foi alterado: quem, o quê e por quê. Nada aqui pode ser editado ou apagado.',
  search: 'Identificador do alvo ou da chave',
  none: 'Nada foi alterado ainda.',
  area: 'Área',
  everywhere: 'Todas as áreas',
  what: 'O quê',
  who: 'Quem e quando',
  change: 'Alteração',
  why: 'Motivo',
  before: 'Antes',
  after: 'Depois',
  more: (count: number) => `Mais ${count}`,
  yes: 'sim',
  no: 'não',
  nothing: 'vazio',
  seats: ['mandante', 'visitante'],
};

const en: typeof ptBR = {
  title: 'Audit trail',
  lead: 'Everything that was changed: who, what and why. Nothing here can be edited or removed.',
  search: 'Id of a target or a key',
  none: 'Nothing has been changed yet.',
  area: 'Area',
  everywhere: 'All areas',
  what: 'What',
  who: 'Who and when',
  change: 'Change',
  why: 'Reason',
  before: 'Before',
  after: 'After',
  more: (count) => `${count} more`,
  yes: 'yes',
  no: 'no',
  nothing: 'empty',
  seats: ['home', 'away'],
};

export type Strings = typeof ptBR;

export const strings: Dictionary<Strings> = { 'pt-BR': ptBR, en };
