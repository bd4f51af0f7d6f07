import { z } from 'zod';
import { authorSchema, reasonSchema } from '../audit/protocol.ts';
import { FIELDS, FLAWS, MAX_FILE_BYTES, MAX_IMPORTED_ROWS } from './rules/import.ts';
import type { FileRows } from './sheets.ts';

export const FILE_CHARACTERS = Math.ceil(MAX_FILE_BYTES / 3) * 4;

export const uploadSchema = z.strictObject({
  file: z
    .base64()
    .max(FILE_CHARACTERS)
    .describe(`A CSV file's bytes: up to ${MAX_IMPORTED_ROWS} rows`),
  item: z.string().max(64).optional().describe('The gift card for codes whose row names none'),
  skipFlawed: z.boolean().default(false).describe('Import the sound rows of a flawed file'),
  reason: reasonSchema.optional(),
});

const row = z.int().describe('The number that a spreadsheet shows beside the row');

const flawSchema = z.object({
  row,
  code: z.enum(FLAWS),
  field: z.enum(FIELDS).optional(),
  text: z.string().optional(),
});

const importedRowSchema = z.object({
  row,
  effect: z.enum(['added', 'changed', 'unchanged']),
  item: z.string(),
  name: z.object({ 'pt-BR': z.string(), en: z.string().optional() }).optional(),
  price: z.int().optional(),
  value: z.int().optional(),
  stock: z.int().optional(),
  code: z.string().optional().describe('As it stands in the file that was sent'),
  expiresAt: z.int().optional(),
});

export const importReportSchema = z.object({
  added: z.int(),
  changed: z.int(),
  unchanged: z.int(),
  flawed: z.int(),
  ignored: z.array(z.string()).describe('The headings that were not understood'),
  rows: z.array(importedRowSchema).describe('The first 50 sound rows, as they were read'),
  flaws: z.array(flawSchema).describe('The first 200'),
});

export const importCall = z.strictObject({
  type: z.literal('catalogue.import'),
  file: z.custom<FileRows>().meta({ type: 'object' }),
  flaws: z.array(flawSchema),
  ignored: z.array(z.string()),
  skipFlawed: z.boolean(),
  by: authorSchema.optional(),
});

export type ImportCall = z.infer<typeof importCall>;
export type ImportedRow = z.infer<typeof importedRowSchema>;
export type ImportReport = z.infer<typeof importReportSchema>;
