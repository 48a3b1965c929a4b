import {
  CLASSIC_SET,
  ROTATION_SHIFT,
  SHAPES,
  SRS_SET,
  Shape,
  deriveShapes,
  rotationOf,
  turned,
} from '../../assembly/engine/shapes';
import { kindOf, shapeText } from './support';

function shapeOf(set: i32, letter: string, rotation: i32): Shape {
  deriveShapes();
  return SHAPES[set + (kindOf(letter) | (rotation << ROTATION_SHIFT))];
}

/** The picture turned clockwise within its top left `size` by `size` cells. */
function turnPicture(picture: string, size: i32): string {
  const rows = picture.split(' ');
  const result: string[] = [];
  for (let y = 0; y < 4; y++) {
    let row = '';
    for (let x = 0; x < 4; x++) row += x < size && y < size ? rows[size - 1 - x].charAt(y) : '.';
    result.push(row);
  }
  return result.join(' ');
}

function expectFourTurns(set: i32, letter: string, size: i32, picture: string): void {
  for (let rotation = 0; rotation < 4; rotation++) {
    expect(shapeText(shapeOf(set, letter, rotation))).toBe(picture, `${letter} ${rotation}`);
    if (size > 0) picture = turnPicture(picture, size);
  }
}

describe('the masks', () => {
  it('turn all 28 classic entries about the middle of the box', () => {
    expectFourTurns(CLASSIC_SET, 'T', 4, '.... ###. .#.. ....');
    expectFourTurns(CLASSIC_SET, 'L', 4, '.... .#.. .#.. .##.');
    expectFourTurns(CLASSIC_SET, 'J', 4, '.... ..#. ..#. .##.');
    expectFourTurns(CLASSIC_SET, 'Z', 4, '.... ##.. .##. ....');
    expectFourTurns(CLASSIC_SET, 'S', 4, '.... .##. ##.. ....');
    expectFourTurns(CLASSIC_SET, 'O', 4, '.... .##. .##. ....');
    expectFourTurns(CLASSIC_SET, 'I', 4, '.#.. .#.. .#.. .#..');
  });

  it('turn all 28 SRS states in a box of three, or four for the I', () => {
    expectFourTurns(SRS_SET, 'T', 3, '.#.. ###. .... ....');
    expectFourTurns(SRS_SET, 'L', 3, '..#. ###. .... ....');
    expectFourTurns(SRS_SET, 'J', 3, '#... ###. .... ....');
    expectFourTurns(SRS_SET, 'Z', 3, '##.. .##. .... ....');
    expectFourTurns(SRS_SET, 'S', 3, '.##. ##.. .... ....');
    expectFourTurns(SRS_SET, 'O', 0, '.##. .##. .... ....');
    expectFourTurns(SRS_SET, 'I', 4, '.... #### .... ....');
  });

  it('keep a piece its kind and tint through a turn either way', () => {
    expect(turned(0xe7, -1)).toBe(0xff);
    expect(turned(0xff, 1)).toBe(0xe7);
    expect(rotationOf(turned(0x21, 2))).toBe(2);
  });
});
