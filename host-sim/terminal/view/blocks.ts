import { indexedColours, trueColours } from './colours.js';
import { Grid } from './grid.js';
import type { Placement, View } from './view.js';

/** Two pixels in each character: the lower is a half block, the upper its background. */
export function blocksView(placement: Placement): View {
  const { width, height } = placement;
  const convert = placement.colour === 'true' ? trueColours : indexedColours;
  const grid = new Grid(placement, (pair) => {
    const [upper, lower] = [pair >>> 16, pair & 0xffff];
    return { character: upper === lower ? ' ' : '\u2584', ...convert(lower, upper) };
  });
  const pairs = new Uint32Array(width * height);
  return {
    draw(picture) {
      const pixels = picture.pixels();
      for (let cell = 0; cell < pairs.length; cell++) {
        const upper = cell + Math.floor(cell / width) * width;
        pairs[cell] = ((pixels[upper] ?? 0) << 16) | (pixels[upper + width] ?? 0);
      }
      return grid.draw(pairs);
    },
  };
}
