import {
  ARCADE,
  CLASSIC,
  CONSOLE,
  RotationSystem,
  SRS,
  deriveShapes,
} from '../../assembly/engine/rotation';
import { ROTATION_SHIFT, Shape, rotationOf, turned } from '../../assembly/engine/shapes';
import { kindOf, shapeText } from './support';

function shapeOf(system: RotationSystem, letter: string, rotation: i32): Shape {
  deriveShapes(system);
  return system.shapes[kindOf(letter) | (rotation << ROTATION_SHIFT)];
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

function expectFourTurns(system: RotationSystem, letter: string, size: i32, picture: string): void {
  for (let rotation = 0; rotation < 4; rotation++) {
    expect(shapeText(shapeOf(system, letter, rotation))).toBe(picture, `${letter} ${rotation}`);
    if (size > 0) picture = turnPicture(picture, size);
  }
}

/** Fewer than four pictures repeat. */
function expectStates(system: RotationSystem, letter: string, pictures: string[]): void {
  for (let rotation = 0; rotation < 4; rotation++) {
    const picture = pictures[rotation % pictures.length];
    expect(shapeText(shapeOf(system, letter, rotation))).toBe(picture, `${letter} ${rotation}`);
  }
}

describe('the masks', () => {
  it('turn all 28 classic entries about the middle of the box', () => {
    expectFourTurns(CLASSIC, 'T', 4, '.... ###. .#.. ....');
    expectFourTurns(CLASSIC, 'L', 4, '.... .#.. .#.. .##.');
    expectFourTurns(CLASSIC, 'J', 4, '.... ..#. ..#. .##.');
    expectFourTurns(CLASSIC, 'Z', 4, '.... ##.. .##. ....');
    expectFourTurns(CLASSIC, 'S', 4, '.... .##. ##.. ....');
    expectFourTurns(CLASSIC, 'O', 4, '.... .##. .##. ....');
    expectFourTurns(CLASSIC, 'I', 4, '.#.. .#.. .#.. .#..');
  });

  it('turn all 28 SRS states in a box of three, or four for the I', () => {
    expectFourTurns(SRS, 'T', 3, '.#.. ###. .... ....');
    expectFourTurns(SRS, 'L', 3, '..#. ###. .... ....');
    expectFourTurns(SRS, 'J', 3, '#... ###. .... ....');
    expectFourTurns(SRS, 'Z', 3, '##.. .##. .... ....');
    expectFourTurns(SRS, 'S', 3, '.##. ##.. .... ....');
    expectFourTurns(SRS, 'O', 0, '.##. .##. .... ....');
    expectFourTurns(SRS, 'I', 4, '.... #### .... ....');
  });

  it("turn the console's T, J and L about a cell, and give S, Z and I two states", () => {
    expectStates(CONSOLE, 'T', [
      '.... .... .### ..#.',
      '.... ..#. .##. ..#.',
      '.... ..#. .### ....',
      '.... ..#. ..## ..#.',
    ]);
    expectStates(CONSOLE, 'J', [
      '.... .... .### ...#',
      '.... ..#. ..#. .##.',
      '.... .#.. .### ....',
      '.... ..## ..#. ..#.',
    ]);
    expectStates(CONSOLE, 'L', [
      '.... .... .### .#..',
      '.... .##. ..#. ..#.',
      '.... ...# .### ....',
      '.... ..#. ..#. ..##',
    ]);
    expectStates(CONSOLE, 'S', ['.... .... ..## .##.', '.... ..#. ..## ...#']);
    expectStates(CONSOLE, 'Z', ['.... .... .##. ..##', '.... ...# ..## ..#.']);
    expectStates(CONSOLE, 'I', ['.... .... #### ....', '..#. ..#. ..#. ..#.']);
    expectStates(CONSOLE, 'O', ['.... .... .##. .##.']);
  });

  it("keep the arcade's pieces on the floor of their box", () => {
    expectStates(ARCADE, 'T', [
      '.... ###. .#.. ....',
      '.#.. ##.. .#.. ....',
      '.... .#.. ###. ....',
      '.#.. .##. .#.. ....',
    ]);
    expectStates(ARCADE, 'J', [
      '.... ###. ..#. ....',
      '.#.. .#.. ##.. ....',
      '.... #... ###. ....',
      '.##. .#.. .#.. ....',
    ]);
    expectStates(ARCADE, 'L', [
      '.... ###. #... ....',
      '##.. .#.. .#.. ....',
      '.... ..#. ###. ....',
      '.#.. .#.. .##. ....',
    ]);
    expectStates(ARCADE, 'S', ['.... .##. ##.. ....', '#... ##.. .#.. ....']);
    expectStates(ARCADE, 'Z', ['.... ##.. .##. ....', '..#. .##. .#.. ....']);
    expectStates(ARCADE, 'I', ['.... #### .... ....', '..#. ..#. ..#. ..#.']);
    expectStates(ARCADE, 'O', ['.... .##. .##. ....']);
  });

  it('keep a piece its kind and tint through a turn either way', () => {
    expect(turned(0xe7, -1)).toBe(0xff);
    expect(turned(0xff, 1)).toBe(0xe7);
    expect(rotationOf(turned(0x21, 2))).toBe(2);
  });
});
