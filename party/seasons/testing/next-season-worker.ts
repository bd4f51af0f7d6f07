// The real server, a season from now.
import { systemClock } from '../../platform/clock.ts';
import { SEASON_MS } from '../rules/calendar.ts';

export * from '../../worker.ts';
export { default } from '../../worker.ts';

const present = { ...systemClock };
systemClock.now = () => present.now() + SEASON_MS;
systemClock.at = (instant, callback) => present.at(instant - SEASON_MS, callback);
