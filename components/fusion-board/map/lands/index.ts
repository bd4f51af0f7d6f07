import type { World } from '../../../../party/fusion/rules/campaign/campaign.ts';
import { glacier } from './glacier.ts';
import type { Land } from './land.ts';
import { sky } from './sky.ts';
import { volcano } from './volcano.ts';

export const LANDS: Record<World['theme'], Land> = { volcano, glacier, sky };
