const viewport = (name, width, height) => ({
  name,
  styles: { width: `${width}px`, height: `${height}px` },
});

export default {
  parameters: {
    layout: 'fullscreen',
    viewport: {
      options: {
        sidebar: viewport('Sidebar', 300, 600),
        phone: viewport('Phone', 375, 667),
        tablet: viewport('Tablet', 768, 1024),
        desktop: viewport('Desktop', 1280, 800),
      },
    },
  },
  initialGlobals: { lang: 'pt-BR' },
  globalTypes: {
    lang: {
      description: 'Language',
      toolbar: { icon: 'globe', items: ['pt-BR', 'en'], dynamicTitle: true },
    },
  },
};
