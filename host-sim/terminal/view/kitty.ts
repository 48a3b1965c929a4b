import { deflateSync } from 'node:zlib';
import { rasterize } from '../../module/raster.js';
import { kittyGraphics, moveTo } from '../codes.js';
import { changedStrips, pixelsUnder } from './strips.js';
import type { Placement, View } from './view.js';

/** The protocol's limit for one sequence. */
const CHUNK_LENGTH = 4096;
const FIRST_IMAGE_ID = 0x504d00;

function transmit(keys: string, data: Uint8Array): string {
  const base64 = deflateSync(data).toString('base64');
  let output = '';
  for (let at = 0; at < base64.length; at += CHUNK_LENGTH) {
    const more = `q=2,m=${at + CHUNK_LENGTH < base64.length ? 1 : 0}`;
    output += kittyGraphics(
      at === 0 ? `${keys},${more}` : more,
      base64.slice(at, at + CHUNK_LENGTH),
    );
  }
  return output;
}

function drawRow(placement: Placement, pixels: Uint16Array, row: number): string {
  const area = pixelsUnder(placement, { left: 0, top: row, width: placement.width, height: 1 });
  const { indices, palette } = rasterize(pixels, placement.scale, area);
  const opaque = new Uint32Array(Uint8Array.from(palette.flatMap((rgb) => [...rgb, 255])).buffer);

  // Padded with clear pixels to whole cells, so that the rows meet whatever a cell's true size is.
  const width = placement.width * placement.cellPixels.width;
  const { height } = placement.cellPixels;
  const rgba = new Uint32Array(width * height);
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      rgba[y * width + x] = opaque[indices[y * area.width + x] ?? 0] ?? 0;
    }
  }
  const image = `a=T,i=${FIRST_IMAGE_ID + row},p=1,f=32,o=z,s=${width},v=${height}`;
  return (
    moveTo(placement.left, placement.top + row) +
    transmit(`${image},c=${placement.width},r=1,C=1`, new Uint8Array(rgba.buffer))
  );
}

/** True pixels: an image for each row of characters, replaced when anything in it changes. */
export function kittyView(placement: Placement): View {
  let shown: Uint16Array | undefined;
  return {
    draw(picture) {
      const pixels = picture.pixels();
      const strips = changedStrips(placement, shown, pixels);
      shown = pixels;
      return strips.map(({ row }) => drawRow(placement, pixels, row)).join('');
    },
  };
}
