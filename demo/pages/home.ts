import { t } from './kit/dom.ts';
import { snippetBox } from './kit/snippet-box.ts';

const show = snippetBox();

function write(): void {
  const tag = document.querySelector<HTMLInputElement>('[name=tag]:checked')?.value ?? '';
  const lang = t('', 'en');
  show({ tag, attributes: { partner: 'demo', ...(lang && { lang }) } });
}

document.querySelector('.choices')?.addEventListener('change', write);
write();
