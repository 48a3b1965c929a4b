// Text reaches the pages only through `make` and `textContent`, so it is never read as markup.

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as T;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** `name` is for a screen reader, which meets the button without what stands beside it. */
export function makeButton(text: string, name: string, onClick: () => void): HTMLButtonElement {
  const button = make('button', text);
  button.type = 'button';
  button.setAttribute('aria-label', name);
  button.addEventListener('click', onClick);
  return button;
}

export function download(name: string, bytes: Uint8Array): void {
  const link = make('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/octet-stream' }));
  link.click();
  // The address is left to die with the page: Safari reads it only once the user has agreed.
}
