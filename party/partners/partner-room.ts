import { auditMail } from '../audit/protocol.ts';
import { check, Refusal } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { collection, record } from '../platform/storage/records.ts';
import { registryMail } from '../registry/protocol.ts';
import { amended, BLANK, changesBetween, settingsOf, type PartnerRecord } from './amendment.ts';
import { overridden, pinnedOrigins } from './overrides.ts';
import {
  ANY_ORIGIN,
  configSchema,
  DEMO_CONFIG,
  DEMO_PARTNER,
  partnerParty,
  type Amendment,
  type PartnerProtocol,
  type Revision,
  type RevisionDetail,
  type Settings,
} from './protocol.ts';
import { differences, isSame, type Tree } from './rules/difference.ts';
import { sidesOf } from './trail.ts';

type PartnerTx = Tx<PartnerProtocol>;

interface Snapshot {
  config: Tree;
  origins: string[];
  kids: string[];
}

const PARTNER = record<PartnerRecord>('partner');
const REVISIONS = collection<Revision>('revision');
/** Apart from the revisions, so that a page of those reads no campaign. No secret is kept here. */
const SNAPSHOTS = collection<Snapshot>('snapshot');

const SYSTEM = { actor: 'system' };

const snapshotOf = ({ config, origins, keys = [] }: PartnerRecord): Snapshot => ({
  config,
  origins,
  kids: keys.map(({ kid }) => kid),
});

const flat = ({ config, origins, kids }: Snapshot): Tree => ({
  ...check(configSchema, config),
  origins,
  keys: kids,
});

/** One partner's configuration, with its history, and its keys. */
export default class PartnerRoom extends Room<PartnerProtocol> {
  static override readonly party = partnerParty;

  protected override async restore(tx: PartnerTx): Promise<void> {
    if (this.partner !== DEMO_PARTNER || (await tx.get(PARTNER))) return;
    const demo = { revision: 1, origins: [ANY_ORIGIN], config: DEMO_CONFIG };
    this.#keep(tx, demo, { ...SYSTEM, sections: ['wallet', 'origins'] });
  }

  protected override async called(tx: PartnerTx, call: PartnerProtocol['call']): Promise<unknown> {
    const stored = await tx.get(PARTNER);
    if (call.type === 'partner.keys') return stored?.keys ?? [];
    if (call.type === 'partner.configure') {
      return this.#amend(tx, stored ?? BLANK, { ...call, by: call.by ?? SYSTEM });
    }
    if (call.type === 'partner.amend' && call.revision === 0) {
      if (stored) throw new Refusal('partner_exists', `"${this.partner}" already exists.`);
      return this.#amend(tx, BLANK, call);
    }
    if (!stored) throw new Refusal('unknown_partner', `No partner is named "${this.partner}".`);
    switch (call.type) {
      case 'partner.settings':
        return this.#settingsOf(stored);
      case 'partner.sheet': {
        const { revision, config } = stored;
        return { revision, chosen: config, effective: check(configSchema, config) };
      }
      case 'partner.history': {
        const { items, next } = await tx.list(REVISIONS, { ...call, reverse: true });
        return { rows: items.map(({ value }) => value), next };
      }
      case 'partner.revision':
        return this.#detail(tx, stored, call.revision);
      case 'partner.amend':
        return this.#amend(tx, stored, call);
      case 'partner.rollback': {
        // The configuration alone: a key or an origin was retired for a reason.
        const { config } = (await this.#past(tx, call.to)).snapshot;
        return this.#amend(tx, stored, { ...call, config }, call.to);
      }
      case 'partner.subscribe':
        return tx.put(PARTNER, { ...stored, webhookEvents: call.events });
    }
  }

  async #amend(
    tx: PartnerTx,
    stored: PartnerRecord,
    amendment: Amendment,
    restores?: number,
  ): Promise<Settings> {
    const pinned = pinnedOrigins(this.runtime, this.partner);
    if (pinned && amendment.origins && !isSame(amendment.origins, pinned)) {
      throw new Refusal('forbidden', "On this server, VIRA_DEMO sets the demo partner's origins.");
    }
    const next = await amended(stored, amendment);
    const changes = changesBetween(stored, next);
    const isNew = stored === BLANK;
    if (changes.length === 0 && !isNew) return this.#settingsOf(stored);

    const { by } = amendment;
    const sections = [...new Set(changes.map(({ path }) => String(path[0])))];
    this.#keep(tx, next, { ...by, sections, restores });
    if (isNew) tx.mail(registryMail(this.partner, tx.now));
    const action = isNew ? 'partner.create' : actionOf(sections, restores);
    const change = { action, target: this.partner, ...sidesOf(changes, next.revision) };
    tx.mail(auditMail(this.partner, tx.now, by, change));
    return this.#settingsOf(next);
  }

  #settingsOf(partner: PartnerRecord): Settings {
    return overridden(this.runtime, this.partner, settingsOf(partner));
  }

  #keep(tx: PartnerTx, next: PartnerRecord, note: Omit<Revision, 'revision' | 'at'>): void {
    const { revision } = next;
    tx.put(PARTNER, next);
    tx.put(REVISIONS.at(revision), { revision, at: tx.now, ...note });
    tx.put(SNAPSHOTS.at(revision), snapshotOf(next));
  }

  async #past(tx: PartnerTx, revision: number): Promise<{ row: Revision; snapshot: Snapshot }> {
    const row = await tx.get(REVISIONS.at(revision));
    const snapshot = await tx.get(SNAPSHOTS.at(revision));
    if (!row || !snapshot) throw new Refusal('not_found', `There is no revision ${revision}.`);
    return { row, snapshot };
  }

  async #detail(tx: PartnerTx, stored: PartnerRecord, revision: number): Promise<RevisionDetail> {
    const { row, snapshot } = await this.#past(tx, revision);
    const earlier = (await tx.get(SNAPSHOTS.at(revision - 1))) ?? snapshotOf(BLANK);
    const now = snapshotOf(stored);
    return {
      ...row,
      changes: differences(flat(earlier), flat(snapshot)),
      present: stored.revision,
      rollback: differences(flat(now), flat({ ...now, config: snapshot.config })),
    };
  }
}

function actionOf(sections: string[], restores?: number): string {
  if (restores !== undefined) return 'settings.rollback';
  const only = sections.join();
  return only === 'origins' || only === 'keys' ? `partner.${only}` : 'settings.save';
}
