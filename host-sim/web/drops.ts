import { hasFumen } from '../module/fumen/link.js';
import type { Opener } from './opener.js';

/** Opens files and text that are dropped anywhere on the page, and a fumen that is pasted. */
export function takeDrops(opener: Opener, onDrop: () => void): void {
  const mark = (isOver: boolean): boolean =>
    document.documentElement.classList.toggle('is-dropping', isOver);
  addEventListener('dragover', (event) => {
    event.preventDefault();
    mark(true);
  });
  addEventListener('dragleave', () => mark(false));
  addEventListener('drop', (event) => {
    // The browser would otherwise leave the page, to show the file.
    event.preventDefault();
    mark(false);
    onDrop();
    const { dataTransfer } = event;
    if (dataTransfer?.files.length) void opener.openFiles(dataTransfer.files);
    else void opener.openText(dataTransfer?.getData('text/plain') ?? '');
  });
  document.addEventListener('paste', ({ clipboardData }) => {
    const text = clipboardData?.getData('text/plain') ?? '';
    if (!hasFumen(text)) return;
    onDrop();
    void opener.openText(text);
  });
}
