// A stand-in for an ad network, to show what a page supplies as the `ads` of <fusion-board>.

const LENGTH_S = 5;

const WORDS = {
  'pt-BR': [
    'Anúncio de exemplo',
    'Não é um anúncio de verdade. No site de um parceiro, o vídeo da rede de anúncios passa aqui.',
    'Sair sem a recompensa',
  ],
  en: [
    'Sample ad',
    "This is not a real ad. On a partner's site, the ad network's video plays here.",
    'Leave without the reward',
  ],
} as const;

function show({ language }: { language: keyof typeof WORDS }): Promise<string> {
  const [title, text, leave] = WORDS[language];
  const make = <Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]>,
  ): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);

  const dialog = make('dialog', { className: 'sample-video', ariaLabel: title });
  const bar = make('div', { className: 'played' });
  dialog.append(
    make('h2', { textContent: title }),
    make('p', { textContent: text }),
    bar,
    make('button', { textContent: leave, onclick: () => dialog.close() }),
  );
  document.body.append(dialog);
  dialog.showModal();
  bar.animate({ scale: ['0 1', '1 1'] }, LENGTH_S * 1000).onfinish = () => dialog.close('viewed');

  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue || 'dismissed');
    };
  });
}

Object.assign(document.querySelector('fusion-board') ?? {}, { ads: { show } });

export {};
