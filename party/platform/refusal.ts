import type { ZodType } from 'zod';
import { LIMITS } from './limits.ts';
import type { Problem, Result } from './rules/result.ts';

const STATUS_OF_CODE: Record<string, number> = {
  bad_request: 400,
  unsupported_version: 400,
  invalid_address: 400,
  address_not_public: 400,
  invalid_token: 401,
  expired_token: 401,
  invalid_ticket: 401,
  expired_ticket: 401,
  invalid_credential: 401,
  expired_credential: 401,
  invalid_partner_token: 401,
  expired_partner_token: 401,
  sign_in_disabled: 403,
  forbidden: 403,
  player_suspended: 403,
  origin_not_allowed: 403,
  not_found: 404,
  unknown_partner: 404,
  unknown_recovery_code: 404,
  too_large: 413,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
  server_full: 503,
};

/** A coded "no". Thrown inside a room, it drops the transaction and goes back to the sender. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** When it is worth asking again. */
    readonly retrySeconds = code === 'server_full' ? LIMITS.fullRetrySeconds : 0,
  ) {
    super(message);
  }

  /** A code of the rules means a sound request that the present state does not allow. */
  get status(): number {
    return STATUS_OF_CODE[this.code] ?? 409;
  }

  get problem(): Problem {
    return { code: this.code, message: this.message };
  }

  toResponse(): Response {
    const headers = this.retrySeconds ? { 'Retry-After': String(this.retrySeconds) } : undefined;
    return Response.json({ error: this.problem }, { status: this.status, headers });
  }
}

/** The value of a rule's result; its problem is thrown as a refusal. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Refusal(result.error.code, result.error.message);
  return result.value;
}

/** Checks outside input against a schema, and names the first field that fails. */
export function check<Value>(schema: ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const where = issue?.path.length ? `${issue.path.join('.')}: ` : '';
  throw new Refusal('bad_request', `${where}${issue?.message ?? 'Invalid input'}`.slice(0, 300));
}

/** JSON can spell half of an emoji, which is no text at all: it can be neither hashed nor stored. */
function checkText(text: string): void {
  if (/\p{Surrogate}/u.test(text)) {
    throw new Refusal('bad_request', 'Text is cut in the middle of a character.');
  }
}

function checkJson(value: unknown, depth: number): void {
  if (typeof value === 'string') return checkText(value);
  if (typeof value !== 'object' || value === null) return;
  if (depth > LIMITS.nesting) {
    throw new Refusal('bad_request', `JSON is nested at most ${LIMITS.nesting} deep.`);
  }
  for (const [key, inner] of Object.entries(value)) {
    if (key === '__proto__') throw new Refusal('bad_request', 'No field is named "__proto__".');
    checkText(key);
    checkJson(inner, depth + 1);
  }
}

export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal('bad_request', 'The message is not JSON.');
  }
  checkJson(value, 1);
  return value;
}
