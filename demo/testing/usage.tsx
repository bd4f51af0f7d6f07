// Only ever type-checked, in a project that has installed the package.
import { PenaltyArena, type ArcadeEvents } from 'vira-arcade';
import { ArcadeClient } from 'vira-arcade/client';
import { googleAds } from 'vira-arcade/google-ads';
import type {} from 'vira-arcade/react';
import type {} from 'vira-arcade/vue';
import type { GlobalComponents } from 'vue';

export const arena: PenaltyArena = document.createElement('penalty-arena');
arena.addEventListener('arena-end', ({ detail }) => detail.score.you satisfies number);
// @ts-expect-error -- a kick has no winner
arena.addEventListener('arena-kick', ({ detail }) => detail.winner);
document.createElement('fusion-board').ads = googleAds();
export const ending: ArcadeEvents['fusion-end']['score'] = 1;

const me = await new ArcadeClient({ host: 'localhost:1999' }).me();
// @ts-expect-error -- were a type lost on the way, it would be `any` and take this
if (me.ok) me.value.nickname satisfies symbol;

export const inReact = [
  <fusion-board ads={googleAds()} shareUrl="/" onfusion-move={(it) => it.detail.movesLeft} />,
  // @ts-expect-error -- the event is another game's
  <jogadas-machine onarena-end={() => undefined} shareUrl="/" />,
  // @ts-expect-error -- a host is text
  <penalty-arena host={1999} />,
];

type VueProps = InstanceType<GlobalComponents['jogadas-machine']>['$props'];

export const inVue: VueProps[] = [
  { host: undefined, view: 'jogadas', onJogadasDraw: (it) => it.detail.value satisfies number },
  // @ts-expect-error -- a draw has no score
  { onJogadasDraw: (it) => it.detail.score },
];
