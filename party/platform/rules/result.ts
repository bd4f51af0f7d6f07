/** Why something was refused. `code` is stable and for programs; `message` is for developers. */
export interface Problem<Code extends string = string> {
  code: Code;
  message: string;
}

/** What a rule returns: a value, or the problem that left everything as it was. */
export type Result<Value, Code extends string = string> =
  { ok: true; value: Value } | { ok: false; error: Problem<Code> };

export const ok = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });

export const refuse = <Code extends string>(code: Code, message: string): Result<never, Code> => ({
  ok: false,
  error: { code, message },
});
