import { z } from 'zod';
import type { Author } from '../../audit/protocol.ts';
import {
  FILE_CHARACTERS,
  IMPORT_KINDS,
  importReportSchema,
  readFile,
  templateOf,
  uploadSchema,
  type ImportCall,
} from '../../catalogue/protocol.ts';
import { LIMITS } from '../../platform/limits.ts';
import { csvResponse, exportQuerySchema } from '../../spreadsheet/protocol.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';
import { ask, CATALOGUE, change } from './catalogue-call.ts';

const params = z.object({ kind: z.enum(IMPORT_KINDS) });

const upload = {
  method: 'POST',
  access: 'partner',
  params,
  body: uploadSchema,
  bodyBytes: FILE_CHARACTERS + LIMITS.bodyBytes,
  reply: importReportSchema,
} as const;

function callFor(
  { kind }: z.infer<typeof params>,
  { file, item, skipFlawed }: z.infer<typeof uploadSchema>,
  by?: Author,
): ImportCall {
  const bytes = Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
  return { type: 'catalogue.import', ...readFile(kind, bytes, item), skipFlawed, by };
}

export const importEndpoints: Endpoint[] = [
  endpoint({
    ...upload,
    path: `${CATALOGUE}/imports/:kind/preview`,
    summary: 'What importing a CSV file would do. It changes nothing.',
    handle: (request) => ask(request, callFor(request.params, request.body)),
  }),

  endpoint({
    ...upload,
    path: `${CATALOGUE}/imports/:kind`,
    summary: 'Import items or codes from a CSV file. The same file again adds nothing.',
    async handle(request) {
      const by = { actor: request.actor, reason: request.body.reason };
      const report = await ask(request, callFor(request.params, request.body, by));
      while (await change(request, { type: 'catalogue.proceed' }));
      return report;
    },
  }),

  endpoint({
    method: 'GET',
    path: `${CATALOGUE}/imports/:kind/template.csv`,
    access: 'partner',
    summary: 'A file to fill in and import',
    params,
    query: exportQuerySchema,
    reply: 'text/csv',
    handle: ({ params: { kind }, query }) => csvResponse(kind, templateOf(kind, query.lang)),
  }),
];
