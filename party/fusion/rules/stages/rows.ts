/** A layout, drawn with spaces between its cells so that it looks as square as it is. */
export const rows = (picture: TemplateStringsArray): string[] =>
  picture.join('').replaceAll(' ', '').trim().split('\n');
