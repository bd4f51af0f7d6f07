/** The match goes on without a part that does not arrive, and each render asks for it again. */
export const fetchPart = (load: () => Promise<unknown>): void => void load().catch(() => undefined);
