import { preloadFonts } from '../core/fonts.ts';

preloadFonts(['lilita-one-latin-400', 'quicksand-latin-600', 'quicksand-latin-700']);
