import { z } from 'zod';
import { authorSchema } from '../audit/protocol.ts';

export const treeSchema = z.record(z.string(), z.unknown());

const pathSchema = z.array(z.union([z.string(), z.int()]));

export const sheetSchema = z.object({
  revision: z.int(),
  chosen: treeSchema.describe('What differs from the defaults'),
  effective: treeSchema.describe('What the games use: the choices over the defaults'),
});

export type Sheet = z.infer<typeof sheetSchema>;

const differenceSchema = z.object({
  path: pathSchema,
  before: z.unknown().optional().describe('Absent if the value was added'),
  after: z.unknown().optional().describe('Absent if it was removed'),
});

export const revisionSchema = authorSchema.extend({
  revision: z.int(),
  at: z.int(),
  sections: z.array(z.string()).describe('The sections that changed, or `origins` or `keys`'),
  restores: z.int().optional().describe('For a rollback, the revision that it brought back'),
});

export type Revision = z.infer<typeof revisionSchema>;

export const revisionDetailSchema = revisionSchema.extend({
  changes: z.array(differenceSchema).describe('What it changed'),
  present: z.int().describe('The revision in force'),
  rollback: z.array(differenceSchema).describe('What going back to it would change now'),
});

export type RevisionDetail = z.infer<typeof revisionDetailSchema>;

const flawSchema = z.object({
  path: pathSchema,
  code: z.string().describe('Such as `too_small`, `invalid_type` or `custom`'),
  message: z.string(),
});

/** One thing that is wrong with a configuration. */
export type Flaw = z.infer<typeof flawSchema>;

export const verdictSchema = z.object({
  problems: z.array(flawSchema).describe('Empty if it can be saved'),
  changes: z.array(differenceSchema).describe('What saving would change, if it can be saved'),
});

export type Verdict = z.infer<typeof verdictSchema>;

export const referenceSchema = z.object({
  schema: treeSchema.describe('JSON Schema. Rules between fields are only found by a check.'),
  defaults: treeSchema,
});

export type Reference = z.infer<typeof referenceSchema>;
