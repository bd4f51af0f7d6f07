import { clanParty } from '../../clans/protocol.ts';
import type { Dossier, ModerationExport } from '../../moderation/protocol.ts';
import { roomId } from '../../platform/party.ts';
import { playerParty } from '../../player/protocol.ts';
import { knownPlayer, type AboutPlayer } from './known-player.ts';

/** What staff see of one player. Looking is no visit, so it changes nothing. */
export async function dossierOf(request: AboutPlayer): Promise<Dossier> {
  const { rooms, partner } = request;
  const { room, row } = await knownPlayer(request);
  const { me, standing, data } = await rooms.call(playerParty, room, { type: 'player.inspect' });
  const { suspension } = data.records.moderation as ModerationExport;
  const { membership } = me.clan;
  const clanName = membership?.isAdmitted
    ? await rooms.call(clanParty, roomId(partner, membership.code), { type: 'clan.name' })
    : null;
  const { nickname, subject, email, hasConsent, isRecoverable } = standing;
  const { record, ratings } = me.ladder;
  return {
    ...row,
    nickname,
    subject,
    email,
    hasConsent,
    isRecoverable,
    isSuspended: suspension !== undefined,
    suspension,
    clanName: clanName ?? undefined,
    holdings: data.holdings,
    boxes: Object.fromEntries(me.box.kinds.map(({ id, name }) => [id, { ...name }])),
    progress: {
      stagesWon: standing.stagesWon ?? 0,
      creatures: standing.creatures ?? 0,
      matches: { wins: record.wins, draws: record.draws, losses: record.losses },
      ratings: {
        classic: Math.round(ratings.classic.rating),
        pure: Math.round(ratings.pure.rating),
      },
    },
  };
}
