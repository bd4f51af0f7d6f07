function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

const [snippet, copied] = [byId('snippet'), byId('copied')];

function write(): void {
  const tag = document.querySelector<HTMLInputElement>('[name=tag]:checked')?.value ?? '';
  const script = `<script type="module" src="${location.origin}/embed.js"></script>`;
  snippet.textContent = `${script}\n<${tag} partner="demo"></${tag}>`;
  copied.textContent = '';
}

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    copied.textContent = 'Copiado!';
  } catch {
    // A plain-HTTP page, such as this one opened from a phone, has no clipboard to write to.
    getSelection()?.selectAllChildren(snippet);
    copied.textContent = 'O código está selecionado: é só copiar.';
  }
}

document.addEventListener('change', write);
byId('copy').addEventListener('click', () => void copy());
write();

export {};
