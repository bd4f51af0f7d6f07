import { html } from 'hono/html';
import type { Locale } from './locale.ts';
import { choices, intro } from './parts.ts';
import type { Markup, Page } from './shell.ts';

export function duel({ t, lang }: Locale): Page {
  const nameOf = (seat: string): string => `${t('Assento', 'Seat')} ${seat}`;
  const seat = (id: string): Markup =>
    html`<section class="cabinet seat" aria-labelledby="seat-${id}">
      <h2 id="seat-${id}" class="tab">${nameOf(id)}</h2>
      <penalty-arena lang="${lang}" data-seat="${id}"></penalty-arena>
    </section>`;
  const description = t(
    'Toque em “Jogar online” nos dois assentos. São dois jogadores, e nenhum vê a carta do outro.',
    "Tap “Play online” in both seats. They are two players, and neither sees the other's card.",
  );
  return {
    path: '/duelo/',
    title: `${t('Duelo', 'Duel')} · Vira Arcade`,
    description,
    kind: 'duel',
    styles: ['/duelo/duel.css'],
    // Each seat must have its own store before its game starts.
    scripts: ['/duelo/seats.js', '/embed.js'],
    main: html`${intro(t('Você contra você', 'You against you'), description)}
      <div class="seats wrap">
        ${choices('seat', t('Assento à vista', 'Seat in view'), [
          ['1', nameOf('1')],
          ['2', nameOf('2')],
        ])}
        ${seat('1')}
        <p class="versus" aria-hidden="true">VS</p>
        ${seat('2')}
      </div>
      <p class="note wrap">
        ${t(
          'A fila é a de verdade: se mais alguém estiver esperando, um dos assentos pode enfrentar essa pessoa.',
          'The queue is the real one: if someone else is waiting, one of the seats may meet them.',
        )}
      </p>`,
  };
}
