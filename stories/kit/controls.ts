import type { StoryContext } from '@storybook/web-components-vite';
import type { Language } from '../../components/core/locale.ts';

type ArgTypes = StoryContext['argTypes'];
type ArgType = ArgTypes[string];

/** For a screen that is shown without its public tag, and so takes the theme but no attribute. */
export const THEME_ONLY = { controls: { include: /^--vira-/ } };

const categoryOf = ({ table }: ArgType): string | undefined => table?.category;

function controlFor(name: string, argType: ArgType, isLive: boolean): ArgType['control'] {
  if (argType.options) return { type: 'inline-radio' };
  if (name.startsWith('--')) return { type: /height|radius|font/.test(name) ? 'text' : 'color' };
  // The toolbar has the language, and a server in the page has no address.
  if (name === 'lang' || (name === 'host' && !isLive)) return false;
  return categoryOf(argType) === 'attributes' && { type: 'text' };
}

/** Gives a control to each attribute and custom property that the manifest lists, and to no more. */
export const withControls = ({ argTypes, tags }: StoryContext): ArgTypes =>
  Object.fromEntries(
    Object.entries(argTypes).map(([name, it]) => [
      name,
      categoryOf(it) ? { ...it, control: controlFor(name, it, tags.includes('live')) } : it,
    ]),
  );

export const langOf = ({ globals }: StoryContext): Language => globals.lang as Language;

/** Sets what the controls say, as a page would: by attributes and custom properties. */
export function applyControls(element: HTMLElement, context: StoryContext): void {
  element.lang = langOf(context);
  for (const [name, argType] of Object.entries(context.argTypes)) {
    const value = (context.args[name] as string | undefined) ?? '';
    if (name.startsWith('--')) element.style.setProperty(name, value);
    else if (name === 'lang' || categoryOf(argType) !== 'attributes') continue;
    else if (!value) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
