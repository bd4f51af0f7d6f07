/**
 * Where a cell could begin with a formula's sign. A spreadsheet that expects another separator
 * splits text in other places, so those count too.
 */
const OPENING = /(?<=^|[,;\t\r\n])(?=['"\s]*[=+\-@＝＋－＠])/g;
const DEFUSED = /(?<=^|[,;\t\r\n])'(?=['"\s]*[=+\-@＝＋－＠])/g;

/** An apostrophe makes a spreadsheet show what follows as text. */
export const defuse = (text: string): string => text.replace(OPENING, "'");

/** The text as it was before `defuse`. */
export const restore = (text: string): string => text.replace(DEFUSED, '');
