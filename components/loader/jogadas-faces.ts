import { preloadFonts } from '../core/fonts.ts';

preloadFonts(['comfortaa-latin-700', 'quicksand-latin-500', 'quicksand-latin-600']);
