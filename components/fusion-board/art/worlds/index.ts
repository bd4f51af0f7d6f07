import { html, type TemplateResult } from 'lit';
import { lake, vista } from '../volcano.ts';

export type WorldName = 'volcano' | 'glacier' | 'sky';

const volcano = html`${vista}${lake}`;

export const sceneryOf = (world: WorldName): TemplateResult =>
  ({ volcano, glacier: volcano, sky: volcano })[world];
