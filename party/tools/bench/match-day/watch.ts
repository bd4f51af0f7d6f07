const PATIENCE_MS = 30_000;

/** Lets code wait for what sockets bring. No wait outlasts a failure, or half a minute. */
export class Watch {
  #failure?: Error;
  readonly #waits = new Set<() => void>();

  changed(): void {
    for (const look of this.#waits) look();
  }

  readonly failed = (error: Error): void => {
    this.#failure ??= error;
    this.changed();
  };

  until<Value>(what: string, read: () => Value | false | null | undefined): Promise<Value> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => end(new Error(`Waited too long for ${what}.`)), PATIENCE_MS);
      const end = (error?: Error): void => {
        clearTimeout(timer);
        this.#waits.delete(look);
        if (error) reject(error);
      };
      const look = (): void => {
        if (this.#failure) return end(this.#failure);
        const value = read();
        if (!value) return;
        end();
        resolve(value);
      };
      timer.unref();
      this.#waits.add(look);
      look();
    });
  }
}
