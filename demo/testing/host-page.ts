import type { BrowserContextOptions, Page } from 'playwright-core';
import { servePage } from '../../party/tools/page-server.ts';
import type { Arcade } from './arcade.ts';

export interface HostPage {
  page: Page;
  /** The address of every request, and of every socket. */
  requests: string[];
  sockets: string[];
  /** Errors and warnings in the console. */
  complaints: string[];
  close: () => Promise<void>;
}

interface Options extends BrowserContextOptions {
  headers?: Record<string, string>;
}

export const loaderOf = (arcade: Arcade, query = ''): string =>
  `<script type="module" src="${arcade.url}/embed.js${query}"></script>`;

/** A page on a second origin that several tests share, with a record of what it has done. */
export async function openHostPage(
  arcade: Arcade,
  body: string,
  { headers, ...options }: Options = {},
): Promise<HostPage> {
  const site = await servePage(body, headers);
  const page = await arcade.visit('about:blank', options);
  const leave = arcade.keep(page);
  const close = (): Promise<void> => leave().finally(site.close);
  const host: HostPage = { page, requests: [], sockets: [], complaints: [], close };
  page.on('request', (request) => host.requests.push(request.url()));
  page.on('websocket', (socket) => host.sockets.push(socket.url()));
  page.on('console', (line) => {
    if (['error', 'warning'].includes(line.type())) host.complaints.push(line.text());
  });
  await page.goto(site.address);
  return host;
}
