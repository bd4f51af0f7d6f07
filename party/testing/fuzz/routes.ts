import type { Judge, Outcome } from './judge.ts';
import { garble, mutate, oddPart } from './mutations.ts';
import { kindsOf, oneOf, type Schema } from './sampler.ts';
import type { Scene } from './scene.ts';
import { ask } from './target.ts';

interface Operation {
  security: object[];
  parameters: { name: string; in: string; required: boolean; schema: Schema }[];
  requestBody?: { content: { 'application/json': { schema: Schema } } };
}

interface Route extends Operation {
  method: string;
  path: string;
  body?: Schema;
}

const GONE = ['player_erased', 'player_suspended'];
const ODD_HEADERS = ['Origin', 'Idempotency-Key', 'Content-Type', 'Accept-Language', 'x-signature'];

/** Every route of the server's own OpenAPI document, and each kind of body that it takes. */
export async function fuzzRoutes(
  scene: Scene,
  judge: Judge,
  rounds: number,
  only: RegExp,
): Promise<void> {
  const { paths } = await scene.must('/api/openapi.json', '');
  const routes = Object.entries(paths as Record<string, Record<string, Operation>>).flatMap(
    ([path, operations]) =>
      Object.entries(operations).flatMap(([method, operation]): Route[] => {
        const body = operation.requestBody?.content['application/json'].schema;
        const route = { ...operation, method: method.toUpperCase(), path };
        return body ? kindsOf(body).map((kind) => ({ ...route, body: kind })) : [route];
      }),
  );
  const chosen = routes.filter(({ method, path }) => only.test(`${method} ${path}`));
  if (chosen.length === 0) return;
  await scene.cast();
  await scene.furnish();
  judge.forget();
  for (const route of chosen) {
    let isGone = false;
    for (let round = 0; round < rounds; round++) {
      const { refusal = '' } = await tryOnce(scene, judge, route, round === 0);
      isGone ||= GONE.includes(refusal);
    }
    if (isGone || /erase|suspend/.test(route.path + JSON.stringify(route.body?.properties?.type))) {
      await scene.cast();
      judge.forget();
    }
  }
}

/** Spoils one part of a request that the schemas allow, or none. */
function tryOnce(scene: Scene, judge: Judge, route: Route, isWhole: boolean): Promise<Outcome> {
  const { chance, sampler, target } = scene;
  const { method, security, parameters } = route;
  const parts = [
    ...['nothing', 'header', ...parameters.map(({ name }) => name)],
    ...(route.body ? ['value', 'value', 'value', 'value', 'text', 'text'] : []),
  ];
  const spoilt = isWhole ? 'nothing' : oneOf(chance, parts);

  // Wrong staff credentials would lock the operator out, so those are left to their own tests.
  const isStaff = security.some((scheme) => 'operator' in scheme);
  const token = isStaff ? target.operatorToken : scene.actor.token;
  const headers: Record<string, string> = { Authorization: `Bearer ${token}` };
  let { path } = route;
  const query: string[] = [];
  for (const { name, in: place, required, schema } of parameters) {
    if (!required && name !== spoilt && name !== 'partner' && chance.integer(0, 2) > 0) continue;
    const fit = place === 'header' ? chance.hex(8) : String(sampler.draw(schema, name));
    const value = name === spoilt ? oddPart(chance) : encodeURIComponent(fit);
    if (place === 'path') path = path.replace(`{${name}}`, value);
    else if (place === 'query') query.push(`${name}=${value}`);
    else headers[name] = value;
  }
  if (spoilt === 'header') {
    headers[oneOf(chance, [...ODD_HEADERS, ...(isStaff ? [] : ['Authorization'])])] =
      oddPart(chance);
  }

  const body = route.body && bodyFor(scene, route.body, spoilt);
  const address = `${path}?${query.join('&')}`;
  const input = `${address} ${String(body ?? '')}`;
  return judge.examine(`${method} ${route.path}`, input, async () => {
    const { status, text, body: answer } = await ask(target, address, { method, headers, body });
    if (status >= 500) return { fault: `${status} ${text}` };
    if (status >= 400)
      return { refusal: answer.error?.code, fault: answer.error ? undefined : text || 'no code' };
    if (!/\.json$|schema$/.test(path)) sampler.hear(answer);
    return {};
  });
}

function bodyFor(scene: Scene, schema: Schema, spoilt: string): ReturnType<typeof garble> {
  const { chance, sampler, target, partner } = scene;
  const fit = sampler.draw(schema) as Record<string, unknown>;
  if (schema.properties?.partner) fit.partner = partner;
  // A new partner, and never one that was heard of.
  if (schema.properties?.id && schema.properties.origins) fit.id = `${partner}-${chance.hex(2)}`;
  // The server would call a damaged address, which could be anyone's.
  if (spoilt === 'text' && fit.url === target.receiver) delete fit.url;
  const json = JSON.stringify(spoilt === 'value' ? mutate(chance, fit) : fit);
  return spoilt === 'text' ? garble(chance, json) : json;
}
