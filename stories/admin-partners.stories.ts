import type { Meta } from '@storybook/web-components-vite';
import PartnersPage from '../components/admin/partners/page.ts';
import { newPartner } from '../party/access/testing/partner.ts';
import { http, OPERATOR } from '../party/testing/arcade.ts';
import { pageStory } from './admin.ts';

export default { title: 'Console/Partners' } satisfies Meta;

export const Partner = pageStory(PartnersPage, async (host) => {
  await newPartner(host, 'acme', ['acme.example', 'www.acme.example']);
  await http(host, '/api/admin/partners/acme/signing-keys', { kid: '2027-01' }, OPERATOR);
  return '#/acme/partners';
});
