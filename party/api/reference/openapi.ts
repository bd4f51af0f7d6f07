import { z, type ZodObject, type ZodType } from 'zod';
import { PROTOCOL_VERSION } from '../../platform/protocol.ts';
import { partnerIdSchema } from '../../platform/party.ts';
import { idempotencyKeySchema } from '../../player/protocol.ts';
import type { Access, Endpoint } from '../endpoint.ts';
import { jsonSchemaOf } from './json-schema.ts';
import shapes from './shapes.generated.json' with { type: 'json' };
import { refTo } from './shapes.ts';

export type Announcements = Record<string, { summary: string; schema: ZodType }>;

const CREDENTIALS = {
  player: 'A session token, from `POST /api/session`',
  partnerKey: "A partner's API key, which opens that partner alone",
  operator: "The operator's token",
};

const CREDENTIALS_FOR: Record<Access, (keyof typeof CREDENTIALS)[]> = {
  public: [],
  player: ['player'],
  partner: ['operator', 'partnerKey'],
  staff: ['operator', 'partnerKey'],
  operator: ['operator'],
};

const json = (schema: object): object => ({ content: { 'application/json': { schema } } });

const REFUSAL = {
  description: 'A refusal, which changed nothing',
  ...json({ type: 'object', properties: { error: refTo('Problem') }, required: ['error'] }),
};

function parametersIn(place: string, fields?: ZodObject): object[] {
  if (!fields) return [];
  const { properties = {}, required = [] } = jsonSchemaOf(fields, 'input');
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: place === 'path' || required.includes(name),
    schema,
  }));
}

function answerOf({ reply }: Endpoint): object {
  if (reply === 'redirect') return { 302: { description: 'A redirection' } };
  const body =
    reply === 'text/csv' ? { content: { [reply]: {} } } : json(jsonSchemaOf(reply, 'output'));
  return { 200: { description: 'Done', ...body } };
}

/** The first word of the path that says what it is about. */
function tagOf(path: string): string {
  const [, area, subject] = /^\/api\/(admin\/)?(?:partners\/:\w+\/)?([a-z-]+)/.exec(path) ?? [];
  return `${area ?? ''}${subject ?? ''}`;
}

function operationOf(endpoint: Endpoint): object {
  const { method, path, access, summary, params, query, body, isKeyed } = endpoint;
  const partner = access === 'partner' ? { partner: partnerIdSchema } : {};
  const headers = isKeyed ? z.object({ 'Idempotency-Key': idempotencyKeySchema }) : undefined;
  return {
    operationId: method.toLowerCase() + path.slice('/api'.length).replace(/\W+/g, '-'),
    tags: [tagOf(path)],
    summary,
    security: CREDENTIALS_FOR[access].map((name) => ({ [name]: [] })),
    parameters: [
      ...parametersIn('path', z.object({ ...partner, ...params?.shape })),
      ...parametersIn('query', query),
      ...parametersIn('header', headers),
    ],
    requestBody: body && { required: true, ...json(jsonSchemaOf(body, 'input')) },
    responses: { ...answerOf(endpoint), default: { $ref: '#/components/responses/Refusal' } },
  };
}

function webhookOf({ summary, schema }: Announcements[string]): object {
  const requestBody = json(jsonSchemaOf(schema, 'output'));
  return { post: { summary, requestBody, responses: { '2XX': { description: 'Received' } } } };
}

const mapValues = <From, To>(
  from: Record<string, From>,
  to: (value: From) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(from).map(([name, value]) => [name, to(value)]));

export function openApiOf(endpoints: readonly Endpoint[], webhooks: Announcements): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const endpoint of endpoints) {
    const operations = (paths[endpoint.path.replace(/:(\w+)/g, '{$1}')] ??= {});
    operations[endpoint.method.toLowerCase()] = operationOf(endpoint);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Vira Arcade', version: String(PROTOCOL_VERSION) },
    paths,
    webhooks: mapValues(webhooks, webhookOf),
    components: {
      schemas: shapes,
      responses: { Refusal: REFUSAL },
      securitySchemes: mapValues(CREDENTIALS, (description) => ({
        type: 'http',
        scheme: 'bearer',
        description,
      })),
    },
  };
}
