/** 128 random bits in hex. `crypto.randomUUID` is missing on plain-HTTP pages, such as a phone's. */
export function randomId(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}
