import { OPERATED } from '../../../party/testing/arcade.ts';
import type { Transport } from '../../client/transport.ts';
import type { Language } from '../../core/locale.ts';
import { AdminApi } from '../kit/api.ts';
import type { Staff } from '../kit/desk.ts';
import { routeOf } from '../kit/route.ts';
import { Outlet, type PageClass } from '../outlet.ts';

export interface Preview {
  /** Such as `#/demo/players/4f2a`. */
  at?: string;
  language?: Language;
  token?: string;
  who?: Staff;
}

/** One page without the frame, as the operator unless told otherwise. Its links work. */
export function preview(
  page: PageClass,
  server: Pick<Transport, 'fetch' | 'clock'>,
  { at = '#/demo/page', language = 'pt-BR', token, who = { actor: 'operator' } }: Preview = {},
): Outlet {
  const api = new AdminApi(server, 'http://memory', token ?? OPERATED.VIRA_ADMIN_TOKEN);
  const outlet = Object.assign(new Outlet(), {
    page,
    desk: { api, who, language, route: routeOf(at) },
  });
  outlet.addEventListener('desk-navigate', (event) => {
    outlet.desk = { ...outlet.desk, route: routeOf((event as CustomEvent<string>).detail) };
  });
  return outlet;
}
