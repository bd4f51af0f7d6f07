import type { TemplateResult } from 'lit';
import { isSeasonItem, type InboxItem } from '../../../party/inbox/rules/slice.ts';
import { goodsNames } from '../../account/goods/names.ts';
import InboxScreen from '../../account/inbox/inbox.ts';
import { define } from '../../core/define.ts';
import type { Game } from '../game.ts';
import { pictureOf } from '../goods/pictures.ts';
import { showResult } from './claim.ts';

/** The shared inbox in this game's own art, where a season's prize opens its result. */
export default class FusionInbox extends InboxScreen {
  protected override picture(asset: string): TemplateResult | undefined {
    const isOurs = asset in goodsNames.en || /^(dragon|legend)-/.test(asset);
    return isOurs ? pictureOf(asset) : super.picture(asset);
  }

  protected override async take(item: InboxItem): Promise<void> {
    if (isSeasonItem(item) && item.subject.ladder === 'fusion')
      showResult(this.account as Game, item);
    else await super.take(item);
  }
}

define('fusion-inbox', FusionInbox);
