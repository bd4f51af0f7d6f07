import { make } from './dom.ts';

/** One line of a list of events: its name, its badges, its time, and what it carried. */
export function feedEntry(
  name: string,
  at: Date,
  body: string,
  badges: string[] = [],
): HTMLElement {
  const time = make('time', at.toLocaleTimeString(document.documentElement.lang));
  const marks = badges.map((badge) => make('mark', badge));
  return make('li', make('code', name), ...marks, time, body && make('pre', body));
}
