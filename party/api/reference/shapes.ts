import { z, type ZodType } from 'zod';
import type {
  HistoryPage,
  InviteProtocol,
  LobbyProtocol,
  MatchProtocol,
} from '../../arena/protocol.ts';
import type { ClanProtocol } from '../../clans/protocol.ts';
import type { BracketProtocol, campaignOf, RunProtocol } from '../../fusion/protocol.ts';
import type { JogadasProtocol } from '../../jogadas/protocol.ts';
import type { Frame } from '../../platform/protocol.ts';
import type { Problem } from '../../platform/rules/result.ts';
import type { Me, PlayerExport, PlayerProtocol, Statement } from '../../player/protocol.ts';
import type { Leaderboard } from '../../seasons/protocol.ts';

/**
 * What the server says and never has to check, so that a type is its only definition.
 * `npm run reference` turns these into the JSON Schemas of `shapes.generated.json`.
 */
export interface Shapes {
  Me: Me;
  Statement: Statement;
  PlayerExport: PlayerExport;
  HistoryPage: HistoryPage;
  Leaderboard: Leaderboard;
  Campaign: ReturnType<typeof campaignOf>;
  MatchLog: MatchProtocol['replies']['match.log'];
  RunLog: RunProtocol['replies']['run.log'];
  BracketReplay: BracketProtocol['replies']['bracket.replay'];
  Problem: Problem;
  SocketFrame: Frame;
  // Each party's messages are named for it.
  BracketMessage: BracketProtocol['message'];
  ClanMessage: ClanProtocol['message'];
  InviteMessage: InviteProtocol['message'];
  JogadasMessage: JogadasProtocol['message'];
  LobbyMessage: LobbyProtocol['message'];
  MatchMessage: MatchProtocol['message'];
  PlayerMessage: PlayerProtocol['message'];
  RunMessage: RunProtocol['message'];
}

export const refTo = (name: string): { $ref: string } => ({ $ref: `#/components/schemas/${name}` });

/** Stands for one of them in an endpoint's reply. */
export const shape = <Name extends keyof Shapes>(name: Name): ZodType<Shapes[Name]> =>
  z.custom<Shapes[Name]>().meta(refTo(name));
