import { gsap } from 'gsap';
import { CSSPlugin } from 'gsap/CSSPlugin';
import { Timelines } from './timelines.ts';

export type { Timeline } from './timelines.ts';

gsap.registerPlugin(CSSPlugin);

/** Timelines that can move elements. Tweening plain numbers needs only `Timelines`, 7 kB lighter. */
export class Motion extends Timelines {}
