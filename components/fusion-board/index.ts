import { define } from '../core/define.ts';
import { FusionBoard } from './fusion-board.ts';

export { FusionBoard };
export type { Analytics as FusionAnalytics, RunEnd as FusionEnd } from './reports.ts';

define('fusion-board', FusionBoard);

declare global {
  interface HTMLElementTagNameMap {
    'fusion-board': FusionBoard;
  }
}
