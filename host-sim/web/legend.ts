import type { Legend } from '../play/screen.js';
import { make } from './dom.js';
import type { Naming } from './naming.js';

/** A page has no process to end. */
const LEFT_OUT = 'quit';

/** The list of keys beside the picture. */
export class LegendList {
  private shown = '';

  constructor(
    private readonly list: HTMLElement,
    private readonly naming: Naming,
  ) {}

  show(legend: Legend): void {
    const rows = legend
      .filter(([, meaning]) => meaning !== LEFT_OUT)
      .map(([keys, meaning]) => ({
        meaning,
        caps: keys.split(' ').map((key) => this.naming.capOf(key)),
      }));
    const text = JSON.stringify(rows);
    if (text === this.shown) return;
    this.shown = text;
    this.list.replaceChildren(
      ...rows.map(({ meaning, caps }) =>
        make('div', make('dt', meaning), make('dd', ...caps.map((cap) => make('kbd', cap)))),
      ),
    );
  }
}
