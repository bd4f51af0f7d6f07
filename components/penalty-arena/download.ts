import { ok, type Result } from '../../party/platform/rules/result.ts';
import { OFFLINE } from '../client/problems.ts';

/** A dynamic import as a request, so that it is shown and retried like any other. */
export const download = <Module>(module: Promise<Module>): Promise<Result<Module>> =>
  module.then(ok, () => ({ ok: false, error: OFFLINE }));
