import type { FileOpener } from './file-opener.js';
import type { Starter } from './starter.js';

/** Opens files and text that are dropped anywhere on the page, and a game that is pasted. */
export function takeDrops(opener: FileOpener, starter: Starter, onDrop: () => void): void {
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
    if (dataTransfer?.files.length) void opener.openAll(dataTransfer.files);
    else starter.openText(dataTransfer?.getData('text/plain') ?? '');
  });
  document.addEventListener('paste', ({ clipboardData }) => {
    const text = clipboardData?.getData('text/plain') ?? '';
    if (!starter.canStartFrom(text)) return;
    onDrop();
    starter.openText(text);
  });
}
