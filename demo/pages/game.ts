// `?lang=en` puts the page's game in English, and turns the language link round.
if (new URLSearchParams(location.search).get('lang') === 'en') {
  document.querySelector('main > *')?.setAttribute('lang', 'en');
  const link = document.querySelector<HTMLAnchorElement>('a[data-language]');
  const portuguese = { search: '', lang: 'pt-BR', hreflang: 'pt-BR', text: 'Português' };
  if (link) Object.assign(link, portuguese);
  document.querySelector('a[data-home]')?.setAttribute('href', '/en/');
}

export {};
