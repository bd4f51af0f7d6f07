import type { Meta } from '@storybook/web-components-vite';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { define } from '../../components/core/define.ts';
import { chainArt, rockArt } from '../../components/fusion-board/art/blockers.ts';
import { chest } from '../../components/fusion-board/art/chest.ts';
import * as emblems from '../../components/fusion-board/art/emblems.ts';
import { gemArt, gemGradients } from '../../components/fusion-board/art/gems.ts';
import { logo } from '../../components/fusion-board/art/logo.ts';
import { picture } from '../../components/fusion-board/art/solid.ts';
import { sceneryOf } from '../../components/fusion-board/art/worlds/index.ts';
import '../../components/fusion-board/dragon/boss.ts';
import { pictureOf } from '../../components/fusion-board/goods/pictures.ts';
import { elementStory } from '../kit/story.ts';

export default { title: 'Dragon Fusion/Art' } satisfies Meta;

const GOODS = 'gold gems energy star revive shuffle remix undo hint turbo'.split(' ');
const TIERS = ['wood', 'silver', 'gold'] as const;
const MOODS = ['calm', 'winding', 'hurt', 'defeated'];
const LAIRS = [
  ['volcano', 'magma'],
  ['glacier', 'glacier'],
  ['sky', 'storm'],
] as const;

class ArtGallery extends LitElement {
  static override styles = css`
    :host {
      display: grid;
      gap: 16px;
      padding: 16px;
      background: #2c1345;
    }
    div {
      position: relative;
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 12px;
      overflow: clip;
    }
    .logo {
      width: min(100%, 360px);
    }
    .icon {
      width: 64px;
    }
    .world {
      height: 360px;
    }
    .vista,
    .lake {
      position: absolute;
      width: 100%;
      height: 190px;
      overflow: visible;
    }
    .lake {
      bottom: 0;
      height: 150px;
    }
    fusion-boss-figure {
      width: 130px;
      margin: 8px;
    }
  `;

  protected override render(): TemplateResult {
    return html`<div>${logo()}</div>
      <div>${GOODS.map(pictureOf)}</div>
      <div>${TIERS.map((tier) => [chest(tier), chest(tier, true)])}</div>
      <div>${Object.values(emblems).map((emblem) => emblem())}</div>
      <div>${[rockArt(2), rockArt(1), [gemGradients, gemArt('water'), chainArt]].map(picture)}</div>
      ${LAIRS.map(
        ([world, boss]) =>
          html`<div class="world">${sceneryOf(world)}</div>
            <div>
              <fusion-boss-figure boss=${boss}></fusion-boss-figure>
              ${MOODS.map((mood) => html`<fusion-boss-figure boss=${boss} mood=${mood} great></fusion-boss-figure>`)}
            </div>`,
      )}`;
  }
}

define('art-gallery', ArtGallery);

export const Gallery = elementStory('art-gallery', 'fusion-boss-figure', () => ({}));
