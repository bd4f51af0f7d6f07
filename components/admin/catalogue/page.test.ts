import { expect } from 'chai';
import { Operator } from '../../../party/catalogue/testing/operator.ts';
import { testArcade } from '../../../party/testing/arcade.ts';
import { accessibilityProblems } from '../../core/testing/accessibility.ts';
import { press, queryAll, until } from '../../core/testing/dom.ts';
import { confirm, fill, mountPage, see } from '../testing/pages.ts';
import CataloguePage from './page.ts';

async function choose(page, name, content) {
  const input = await until(() => queryAll(page, 'input[type=file]')[0]);
  const transfer = new DataTransfer();
  transfer.items.add(new File([content], name));
  input.files = transfer.files;
  input.dispatchEvent(new Event('change'));
}

describe("the console's catalogue", () => {
  it('creates an item, shows its name as text, and will not create it twice', async () => {
    const page = await mountPage(CataloguePage, testArcade());
    for (const outcome of ['Vale-presente · R$ 1.234,50', 'Já existe um item']) {
      await press(page, 'Novo item');
      await fill(page, 'name', '<b>Vale</b>');
      await fill(page, 'price', '900');
      await fill(page, 'value', 'R$ 1.234,50');
      await confirm(page);
      await see(page, outcome);
    }
    await see(page, '<b>Vale</b>');
  });

  it('previews a file with its errors by row, and imports the sound rows', async () => {
    const host = testArcade();
    const at = '#/demo/catalogue/import/codes/sample-snack';
    const page = await mountPage(CataloguePage, host, { at, language: 'en' });
    await choose(page, 'codes.xlsx', 'PK\x03\x04\0');
    await see(page, 'This is not a CSV file');
    await choose(page, 'codes.csv', 'Maio\n\nCódigo\n007\n1,23E+15');
    await see(page, 'Row 5');
    await see(page, 'The spreadsheet damaged this code');
    expect(await accessibilityProblems(page)).to.eql([]);
    await press(page, 'Import 1 row');
    await see(page, 'New item');
    const { rows } = await new Operator(host).send('GET', '/items');
    expect(rows.map(({ stock }) => stock)).to.eql([25, 25, 26]);
  });
});
