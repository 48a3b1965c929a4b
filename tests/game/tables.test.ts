// The build's checks on tables: each mistake is named, with its file and line.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Parser } from 'assemblyscript';
import Macros from '../../host-sim/tools/compiler/macros.js';

const CLASSES = `const enum Colour { Red, Blue }
class Pet { @inOrder colour: Colour; @unique @range(1, 9) id: i32; @longest(4) name: Text = 'Rex'; }
`;

function expand(source: string) {
  const parser = new Parser();
  parser.parseFile(source, 'assembly/pets.ts', true);
  new Macros().afterParse(parser);
}

const pets = (rows: string) => () => expand(`${CLASSES}const PETS = pack<Rows<Pet>>([${rows}]);`);
const RED = '{ colour: Colour.Red, id: 1 }';

test('a row that is wrong stops the build with its cause', () => {
  const mistakes = {
    '{ colour: Colour.Blue }': 'this Pet lacks its id',
    '{ colour: Colour.Blue, id: 1 }': 'another row has the id 1',
    '{ colour: Colour.Blue, id: 10 }': 'id must be from 1 to 9',
    '{ colour: Colour.Blue, id: 2, id: 3 }': 'id is given twice',
    '{ colour: Colour.Blue, id: 2, age: 3 }': 'Pet has no age; it has colour, id, name',
    "{ colour: Colour.Blue, id: 2, name: 'Rover' }": 'name has room for 4 characters',
    "{ colour: Colour.Blue, id: 'two' }": 'this must be of type i32, not text',
    '{ colour: Colour.Red, id: 2 }': 'the row for Colour.Blue belongs here',
    '': 'a row for Colour.Blue must follow',
  };
  for (const [row, cause] of Object.entries(mistakes)) {
    assert.throws(pets(`${RED}, ${row}`), { message: `assembly/pets.ts:3: ${cause}` });
  }
  pets(`${RED}, { colour: Colour.Blue, id: 2 }`)();
});
