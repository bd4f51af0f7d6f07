import { byId, make, t } from './dom.ts';
import { snippetOf, type Embed } from './snippet.ts';

function coloured(token: string): Node | string {
  if (token.startsWith('"')) return make('i', token);
  return token.startsWith('<') ? make('b', token) : token;
}

/** Wires the page's code box and its copy button. The function that it gives writes in the box. */
export function snippetBox(): (embed: Embed) => void {
  const [code, status] = [byId('snippet'), byId('copied')];

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code.textContent);
      status.textContent = t('Copiado!', 'Copied!');
    } catch {
      // A plain-HTTP page, such as this one opened from a phone, has no clipboard to write to.
      getSelection()?.selectAllChildren(code);
      status.textContent = t('Selecionado: é só copiar.', 'Selected: now copy it.');
    }
  }

  byId('copy').addEventListener('click', () => void copy());
  return (embed) => {
    const tokens = snippetOf(embed).split(/("[^"]*"|<\/?[\w-]+>?)/);
    code.replaceChildren(...tokens.map(coloured));
    status.textContent = '';
  };
}
