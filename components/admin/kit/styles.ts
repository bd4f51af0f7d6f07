import type { CSSResultGroup } from 'lit';
import { baseStyles } from '../../core/base.styles.ts';
import { controlStyles } from './control.styles.ts';
import { layoutStyles } from './layout.styles.ts';
import { listStyles } from './list.styles.ts';

export const kitStyles: CSSResultGroup = [baseStyles, layoutStyles, controlStyles, listStyles];
