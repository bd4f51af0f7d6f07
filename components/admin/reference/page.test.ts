import { expect } from 'chai';
import { testArcade } from '../../../party/testing/arcade.ts';
import { accessibilityProblems } from '../../core/testing/accessibility.ts';
import { queryAll, textOf } from '../../core/testing/dom.ts';
import { fill, follow, mountPage, see } from '../testing/pages.ts';
import ReferencePage from './page.ts';

describe('the reference', () => {
  it('finds a route, and says who may call it, with what, and what it answers', async () => {
    const page = await mountPage(ReferencePage, testArcade(), { language: 'en' });
    await fill(page, 'Find a route', 'get AUDIT trail');
    await follow(page, '/api/admin/partners/{partner}/audit');
    await see(page, 'Who may call it Operator Partner’s key');
    expect(textOf(page)).to.include('?limit integer at least 1 · at most 100 · default 25');
    queryAll(page, 'summary')[0].click();
    await see(page, 'Its number in the trail');
    expect(await accessibilityProblems(page)).to.eql([]);
  });
});
