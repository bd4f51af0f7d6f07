import vue from '@vitejs/plugin-vue';

const GAMES = ['penalty-arena', 'fusion-board', 'jogadas-machine'];

export default {
  // Vue would otherwise look for components of these names.
  plugins: [
    vue({ template: { compilerOptions: { isCustomElement: (tag) => GAMES.includes(tag) } } }),
  ],
};
