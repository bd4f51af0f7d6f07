import '../account/balance.ts';
import '../core/connection-notice.ts';
import { define } from '../core/define.ts';
import '../core/dialog.ts';
import '../core/mute-button.ts';
import { ArenaCard } from './card.ts';
import { ArenaLobby } from './lobby/lobby.ts';
import { ArenaAbsence } from './match/absence.ts';
import { ArenaClock } from './match/clock.ts';
import { ArenaHand } from './match/hand.ts';
import { ArenaLog } from './match/log.ts';
import { ArenaMatch } from './match/match.ts';
import { ArenaPrompt } from './match/prompt.ts';
import { ArenaResult } from './match/result.ts';
import { ArenaRivalHand } from './match/rival-hand.ts';
import { ArenaScoreboard } from './match/scoreboard.ts';
import { ArenaTable } from './match/table.ts';
import { ArenaVipRow } from './match/vip-row.ts';
import { PenaltyArena } from './penalty-arena.ts';
import { ArenaPitch } from './pitch/pitch.ts';

define('arena-absence', ArenaAbsence);
define('arena-card', ArenaCard);
define('arena-clock', ArenaClock);
define('arena-hand', ArenaHand);
define('arena-lobby', ArenaLobby);
define('arena-log', ArenaLog);
define('arena-match', ArenaMatch);
define('arena-pitch', ArenaPitch);
define('arena-prompt', ArenaPrompt);
define('arena-result', ArenaResult);
define('arena-rival-hand', ArenaRivalHand);
define('arena-scoreboard', ArenaScoreboard);
define('arena-table', ArenaTable);
define('arena-vip-row', ArenaVipRow);
define('penalty-arena', PenaltyArena);

declare global {
  interface HTMLElementTagNameMap {
    'penalty-arena': PenaltyArena;
  }
}

export type { KickDetail } from './events.ts';
export { PenaltyArena };
