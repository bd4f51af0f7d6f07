import type { JogadasMachine } from '../../../components/jogadas-machine/index.ts';
import '../game.ts';

// Each view has an address. The step between them loads nothing, so it cannot fail.
const PAGES = {
  landing: { path: '/jogadas/', title: 'Jogadas: como funciona · Vira Arcade' },
  jogadas: { path: '/jogadas/sortear/', title: 'Jogadas · Vira Arcade' },
};

const machine: JogadasMachine | null = document.querySelector('jogadas-machine');

machine?.addEventListener('jogadas-view', ({ detail: { view } }) => {
  history.pushState(null, '', PAGES[view].path + location.search);
  document.title = PAGES[view].title;
  scrollTo(0, 0);
});

addEventListener('popstate', () => {
  const view = location.pathname === PAGES.jogadas.path ? 'jogadas' : 'landing';
  document.title = PAGES[view].title;
  if (machine) machine.view = view;
});
