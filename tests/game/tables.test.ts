// The build's checks on tables: each mistake is named, with its file and line.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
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

test('a mode whose fields do not suit each other stops the build', () => {
  const sourceOf = (name: string) => readFileSync(`assembly/${name}.ts`, 'utf8');
  const withMode = (fields: string) => () => {
    const row = `{ id: 1000, name: 'mine', description: 'Mine', ${fields} },\n]);`;
    const modes = sourceOf('engine/modes').replace(/^]\);/m, row);
    expand(sourceOf('interface') + sourceOf('engine/mode') + modes);
  };
  assert.throws(withMode('width: 12, rules: Rule.Standard | Rule.Attacks'), /10 wide at most/);
  assert.throws(withMode('height: 12, rubbleRows: 8'), /leave two rows/);
  assert.throws(withMode('rules: Rule.Attacks | Rule.Rising'), /both rise and attack/);
  withMode('width: 12, height: 12, rubbleRows: 7, goalLines: 20')();
  withMode('width: 8, rules: Rule.Standard | Rule.Attacks')();
});
