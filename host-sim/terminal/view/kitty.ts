import { deflateSync } from 'node:zlib';
import { type Rectangle, rasterize } from '../../module/raster.js';
import { kittyGraphics, moveTo } from '../codes.js';
import { changedStrips, pixelsUnder } from './strips.js';
import type { Placement, View } from './view.js';

/** The protocol's limit for one sequence. */
const CHUNK_LENGTH = 4096;
const FIRST_IMAGE_ID = 0x500000;
/** Ghostty 1.3.1 crashes on a larger image if zlib has chosen fixed Huffman codes for it. */
const MAX_DEFLATED_BYTES = 60 * 1024;
const PIXEL_BYTES = 4;

function transmit(keys: string, data: Uint8Array): string {
  const isDeflated = data.length <= MAX_DEFLATED_BYTES;
  const base64 = (isDeflated ? deflateSync(data) : Buffer.from(data)).toString('base64');
  let output = '';
  for (let at = 0; at < base64.length; at += CHUNK_LENGTH) {
    const more = `q=2,m=${at + CHUNK_LENGTH < base64.length ? 1 : 0}`;
    output += kittyGraphics(
      at === 0 ? `${keys},${isDeflated ? 'o=z,' : ''}${more}` : more,
      base64.slice(at, at + CHUNK_LENGTH),
    );
  }
  return output;
}

function drawTile(placement: Placement, pixels: Uint16Array, tile: Rectangle): string {
  const area = pixelsUnder(placement, tile);
  const { indices, palette } = rasterize(pixels, placement.scale, area, placement.pixels.width);
  const opaque = new Uint32Array(Uint8Array.from(palette.flatMap((rgb) => [...rgb, 255])).buffer);

  // Padded with clear pixels to whole cells, so that the rows meet whatever a cell's true size is.
  const width = tile.width * placement.cellPixels.width;
  const { height } = placement.cellPixels;
  const rgba = new Uint32Array(width * height);
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      rgba[y * width + x] = opaque[indices[y * area.width + x] ?? 0] ?? 0;
    }
  }
  const id = FIRST_IMAGE_ID + tile.top * placement.width + tile.left;
  const image = `a=T,i=${id},p=1,f=32,s=${width},v=${height},c=${tile.width},r=1,C=1`;
  return (
    // Warp ignores placement ids, and would pile the new image on the old.
    kittyGraphics(`a=d,d=I,i=${id},q=2`) +
    moveTo(placement.left + tile.left, placement.top + tile.top) +
    transmit(image, new Uint8Array(rgba.buffer))
  );
}

/** True pixels: each row of characters is a few images, each replaced when anything in it changes. */
export function kittyView(placement: Placement): View {
  const cellBytes = PIXEL_BYTES * placement.cellPixels.width * placement.cellPixels.height;
  const tileWidth = Math.max(1, Math.floor(MAX_DEFLATED_BYTES / cellBytes));
  let shown: Uint16Array | undefined;
  return {
    draw(picture) {
      const pixels = picture.pixels();
      let output = '';
      for (const { row, left, right } of changedStrips(placement, shown, pixels)) {
        for (let at = left - (left % tileWidth); at < right; at += tileWidth) {
          const width = Math.min(tileWidth, placement.width - at);
          output += drawTile(placement, pixels, { left: at, top: row, width, height: 1 });
        }
      }
      shown = pixels;
      return output;
    },
  };
}
