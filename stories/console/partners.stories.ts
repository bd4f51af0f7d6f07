import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { newPartner } from '../../party/access/testing/partner.ts';
import { http, OPERATOR } from '../../party/testing/arcade.ts';
import { pageStory } from '../kit/console.ts';

export default { title: 'Console/Partners' } satisfies Meta;

const tab = (name: string, shows: string): StoryObj =>
  pageStory('partners', shows, async (host) => {
    await newPartner(host, 'acme', ['acme.example', 'www.acme.example']);
    await http(host, '/api/admin/partners/acme/signing-keys', { kid: '2027-01' }, OPERATOR);
    return `#/acme/partners/${name}`;
  });

export const Embedding = tab('embed', 'admin-partner-snippet');
export const Switches = tab('switches', 'admin-partner-switches');
export const Keys = tab('keys', 'admin-partner-signing-keys');
export const AllPartners = tab('all', 'tbody tr');
