// Text reaches the pages only through `make` and `textContent`, so it is never read as markup.

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as T;
}

export function within<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
): HTMLElementTagNameMap[Tag] {
  const element = parent.querySelector(tag);
  if (!element) throw new Error(`#${parent.id} has no ${tag}`);
  return element;
}

/** Puts a copy of an element after it, for the second player. Ids in the copy begin with "second-". */
export function twinOf(id: string): HTMLElement {
  const twin = byId(id).cloneNode(true) as HTMLElement;
  for (const element of [twin, ...twin.querySelectorAll('*')]) {
    for (const name of ['id', 'aria-labelledby', 'aria-describedby']) {
      const value = element.getAttribute(name);
      if (value !== null) element.setAttribute(name, `second-${value}`);
    }
  }
  byId(id).after(twin);
  return twin;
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
