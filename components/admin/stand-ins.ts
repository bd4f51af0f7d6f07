import { html } from 'lit';
import { OFFLINE } from '../client/problems.ts';
import { define } from '../core/define.ts';
import { AdminPage } from './kit/page.ts';
import { emptyState, loadingState, problemState } from './kit/states.ts';
import { HOME } from './pages.ts';
import { frameStrings, type FrameStrings } from './strings.ts';

/** In a page's place while its code is on the way. */
export class Arriving extends AdminPage<FrameStrings> {
  protected readonly strings = frameStrings;

  protected renderPage(): unknown {
    return loadingState(this.kit.loading);
  }
}

/** A browser may remember a failed import, and a new release renames it: only a reload cures both. */
export class Unreachable extends Arriving {
  protected override renderPage(): unknown {
    const retry = { label: this.kit.retry, run: () => location.reload() };
    return problemState(this.explain(OFFLINE), OFFLINE.code, retry);
  }
}

export class Missing extends Arriving {
  protected override renderPage(): unknown {
    const { noPage, goHome } = this.t;
    return emptyState(html`<p>${noPage} <a href=${this.link(HOME)}>${goHome}</a></p>`, 'search');
  }
}

define('admin-arriving', Arriving);
define('admin-unreachable', Unreachable);
define('admin-missing', Missing);
