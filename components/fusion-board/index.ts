import { define } from '../core/define.ts';
import { FusionBoard } from './fusion-board.ts';

export { FusionBoard };
export type { AdProvider } from './ads/provider.ts';
export type { FusionAnalytics } from './analytics.ts';
export type { RunEnd as FusionEnd } from './reports.ts';

define('fusion-board', FusionBoard);

declare global {
  interface HTMLElementTagNameMap {
    'fusion-board': FusionBoard;
  }
}
