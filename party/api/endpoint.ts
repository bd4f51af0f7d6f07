import type { Context } from 'hono';
import type { z, ZodObject, ZodType } from 'zod';
import type { Identity } from '../platform/protocol.ts';
import type { Rooms } from '../platform/rooms.ts';
import type { Runtime } from '../platform/runtime.ts';
import type { Api } from './context.ts';

/** What each kind of credential tells a handler. */
export interface Callers {
  /** None is needed. */
  public: object;
  /** A player's session token. */
  player: { session: Identity };
  /** The operator's token, or an API key of the `:partner` in the path, which exists. */
  partner: { actor: string; partner: string };
  /** The operator's token, or any partner's API key. `partner` is the key's. */
  staff: { actor: string; partner?: string };
  /** The operator's token alone. */
  operator: { actor: string };
}

export type Access = keyof Callers;

type Parsed<Schema> = Schema extends ZodType ? z.output<Schema> : undefined;

interface Definition<Kind extends Access, Params, Query, Body, Reply> {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: `/api/${string}`;
  access: Kind;
  summary: string;
  /** The path's parameters. `partner` access checks `:partner` by itself. */
  params?: Params;
  query?: Query;
  body?: Body;
  /** For a body that may be larger than `LIMITS.bodyBytes`. */
  bodyBytes?: number;
  /** No client's limit and no lack of space holds it back, just as none holds back staff. */
  isVital?: boolean;
  /** It needs an `Idempotency-Key` header, which the handler gets as `key`. */
  isKeyed?: boolean;
  /** The schema of its JSON answer. Otherwise its handler makes a `Response` of the kind named. */
  reply: Reply;
  handle(
    request: Callers[Kind] & {
      rooms: Rooms;
      runtime: Runtime;
      params: Parsed<Params>;
      query: Parsed<Query>;
      body: Parsed<Body>;
      key: string;
      c: Context<Api>;
    },
  ): Answer<Reply> | Promise<Answer<Reply>>;
}

type RawReply = 'text/csv' | 'redirect';
type Answer<Reply> = Reply extends ZodType ? z.output<Reply> : Response;

/** One route. The router, its guard, its checks and the OpenAPI document all come from this. */
export interface Endpoint extends Omit<
  Definition<Access, ZodObject, ZodObject, ZodType, ZodType | RawReply>,
  'handle'
> {
  handle(request: never): unknown;
}

export function endpoint<
  Kind extends Access,
  Reply extends ZodType | RawReply,
  Params extends ZodObject | undefined = undefined,
  Query extends ZodObject | undefined = undefined,
  Body extends ZodType | undefined = undefined,
>(definition: Definition<Kind, Params, Query, Body, Reply>): Endpoint {
  return definition;
}
