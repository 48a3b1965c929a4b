import type { Legend } from '../play/screen.js';
import { make } from './dom.js';

/** A page has no process to end. */
const LEFT_OUT = 'quit';

/** The list of keys beside the picture. */
export class LegendList {
  private shown = '';

  constructor(
    private readonly list: HTMLElement,
    private readonly capOf: (label: string) => string,
  ) {}

  show(legend: Legend): void {
    const text = JSON.stringify(legend);
    if (text === this.shown) return;
    this.shown = text;
    const rows = legend
      .filter(([, meaning]) => meaning !== LEFT_OUT)
      .map(([keys, meaning]) => {
        const caps = keys.split(' ').map((label) => make('kbd', this.capOf(label)));
        return make('div', make('dt', meaning), make('dd', ...caps));
      });
    this.list.replaceChildren(...rows);
  }
}
