// What `picomino uf2` understands of a header, it takes as the C compiler does. The rest it refuses.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { readBoard } from '../../host-sim/cli/files/board-file.js';
import { complaintsAbout } from '../../host-sim/pico/board-checks.js';
import { evaluate } from '../../host-sim/pico/header/expression.js';
import { INT, convert } from '../../host-sim/pico/header/numbers.js';
import {
  type HeaderOptions,
  MAX_HEADER_BYTES,
  readHeader,
} from '../../host-sim/pico/header/read.js';
import { linesOf } from '../../host-sim/pico/header/tokens.js';
import { newFolder } from '../simulator/support/folders.js';

const STOCK = readFileSync('boards/custom.h', 'utf8');
const SETTINGS = readHeader({ path: 'custom.h', text: STOCK }).settings;
const WITHOUT_VCOM = STOCK.replace(/#define BOARD_VCOM.*/, '');

function read(text: string, options: HeaderOptions = {}) {
  return readHeader({ path: 'mine.h', text }, options);
}

function fileOf(contents: string | Uint8Array, name = 'mine.h', folder = newFolder()): string {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** What GCC makes of some expressions, after some lines of C. */
function compiled(preamble: string, expressions: string[]): bigint[] {
  const prints = expressions.map((text) => `printf("%lld\\n", (long long)(${text}));`).join('\n');
  const source = `#include <stdio.h>\n#include <stdint.h>\n#include <stdbool.h>\n#include <assert.h>\n${preamble}\nint main(void) {\n${prints}\n}`;
  const program = join(newFolder(), 'program');
  execFileSync('gcc', ['-w', '-fwrapv', '-funsigned-char', '-x', 'c', '-o', program, '-'], {
    input: source,
  });
  return execFileSync(program, { encoding: 'utf8' }).trim().split('\n').map(BigInt);
}

/** Each defines V. */
const SPELLINGS = [
  '#pragma GCC diagnostic push\n#pragma region Pins\n#define V 42',
  '#define V 0x2A // a comment',
  '  #  define\tV /* over\ntwo lines */ 052u',
  '#define V \\\n  0b101010UL',
  '#def\\\nine V 4\\  \n2',
  '// a comment that goes on \\\n#define V 1\n#define V 42',
  "#define V '*'",
  "#define V ('\\x20' + '\\n')",
  '#define V (uint8_t)(4.2e1)',
  '#define V ((unsigned char)~0xd5)',
  '#define V 1 << 5 | 1 << 3 | true << 1',
  '#define V (LATER * 2)\n#define LATER 20 + 11',
  '#define GP(n) (n)\n#define V GP(GP(42))',
  '#define CAT(a, b) a ## b\n#define PIN(n) CAT(PIN_, n)\n#define N 2\n#define PIN_2 42\n#define V PIN(N)',
  '#define CAT(a, b, c) a ## b ## c\n#define V CAT(4, , 2)',
  '#define SECOND(a, b, ...) b\n#define PASS(...) SECOND(__VA_ARGS__)\n#define V PASS((1, 2), 42, 3, 4)',
  '#define NONE() 42\n#define ALIAS NONE\n#define V ALIAS()',
  '#define V 1\n#undef V\n#define V 42\n#define V 42',
  '#ifndef GUARD_H\n#define GUARD_H\n#define V 42\n#endif /* GUARD_H */',
  "#if 0\nit's not C\n#error no\n#if 1\n#define V 1\n#else\n#define V 2\n#endif\n#else\n#define V 42\n#endif",
  '#define R 2\n#if R == 1\n#define V 1\n#elif defined R && !defined(Q) && Q == 0\n#define V 42\n#elif 1 / 0\n#endif',
  '#if -1 > 0u && 0xffffffff + 1 && (1 || 1 / 0)\n#define V 42\n#endif',
  '#if __has_include("nowhere.h")\n#define V 1\n#else\n#define V 42\n#endif',
  '#ifdef __cplusplus\nextern "C" {\n#endif\n#define V 42',
  'enum { FIRST = 40, SECOND, V, };',
  'typedef enum pins { A = 21, B = A * 2 } pins_t;\n#define V B',
  'enum { V = 42 };\n#define V V',
  'static const uint8_t low = 2, high = 296;\n#define V (low + high)',
  'static inline int f(int x) { return x; }\nstruct s { int a; };\nstatic_assert(1, "; }");\n#define V 42',
];

describe('the ways in which C gives a value', () => {
  for (const text of SPELLINGS) {
    test(JSON.stringify(text), () => {
      assert.equal(read(`${WITHOUT_VCOM}${text}\n#define BOARD_VCOM V`).settings.VCOM, 42);
      assert.deepEqual(compiled(text, ['V']), [42n]);
    });
  }
});

test("random expressions have GCC's values", () => {
  const literal = fc.constantFrom(
    ...'0 1 7 80 255u 017 0x7fffffff 0x80000000 4294967296 5ull'.split(' '),
  );
  const { expression } = fc.letrec<{ expression: string; operand: string }>((tie) => ({
    operand: fc.oneof(
      { maxDepth: 4 },
      literal,
      tie('expression').map((inside) => `(${inside})`),
      fc
        .tuple(
          fc.constantFrom('-', '~', '!', '+', '(uint8_t)', '(short)', '(unsigned)'),
          tie('operand'),
        )
        .map((parts) => parts.join(' ')),
      fc
        .tuple(tie('operand'), fc.constantFrom('<< 3', '>> 1', '/ 3', '% 7u', '/ -2'))
        .map((parts) => `(${parts.join(' ')})`),
    ),
    expression: fc.oneof(
      { maxDepth: 4 },
      tie('operand'),
      fc
        .tuple(
          tie('expression'),
          fc.constantFrom(...'+ - * & | ^ < <= > >= == != && ||'.split(' ')),
          tie('expression'),
        )
        .map((parts) => parts.join(' ')),
      fc
        .tuple(tie('operand'), tie('expression'), tie('operand'))
        .map(([a, b, c]) => `${a} ? ${b} : ${c}`),
    ),
  }));
  const texts = fc.sample(expression, { seed: 1, numRuns: 1500 });
  const expected = compiled('', texts);
  texts.forEach((text, index) => {
    const value = evaluate(linesOf(text, '')[0]!, { int: INT, valueOf: () => undefined });
    assert.equal(convert(value, { bits: 64, isSigned: true }).value, expected[index], text);
  });
});

test("the SDK's names, and its headers, may be used", () => {
  const text = STOCK.replace('SCK_PIN 18', 'SCK_PIN PICO_DEFAULT_SPI_SCK_PIN')
    .replace('15625000', 'MIN(SYS_CLK_HZ / 8, _u(20) * MHZ)')
    .replace('INVERTED 1', 'INVERTED true')
    .replace('ON_LEVEL 1', 'ON_LEVEL 255')
    .replace('MADCTL 0x00', 'MADCTL ~0xff')
    .replace('CS_PIN NO_PIN', 'CS_PIN -1');
  assert.deepEqual(
    read(`#include "pico/stdlib.h"\n#include <limits.h>\n#define MHZ 1000000u\n${text}`).settings,
    SETTINGS,
  );
  const byChip = `${WITHOUT_VCOM}#if PICO_RP2350\n#define BOARD_VCOM 2\n#else\n#define BOARD_VCOM 1\n#endif`;
  assert.deepEqual(
    [read(byChip).settings.VCOM, read(byChip, { chip: 'rp2350' }).settings.VCOM],
    [1, 2],
  );
});

test("SPI_HZ overrules the board's clock, from the header or from outside", () => {
  assert.equal(read(`#define SPI_HZ 2e6\n${STOCK}`).settings.SPI_HZ, 2_000_000);
  assert.equal(read(STOCK, { spiHz: 3_000_000 }).settings.SPI_HZ, 3_000_000);
});

test('a header may include its neighbour and a stock one', () => {
  const folder = newFolder();
  fileOf('#pragma once\n#include "custom.h"\n#undef BOARD_A_PIN\n', 'base.h', folder);
  const path = fileOf(
    '#include "base.h"\n#define BOARD_A_PIN 9\n#include "base.h"',
    'Mon café.H',
    folder,
  );
  assert.deepEqual(readBoard(path, {}), { name: 'Mon_cafe', settings: { ...SETTINGS, A_PIN: 9 } });
  assert.throws(() => readBoard(fileOf('#include "mine.h"'), {}), /more than 64 files/);
});

test("a stock header's copy keeps its name only while it is the same board", () => {
  assert.equal(readBoard(fileOf(`// Mine.\n${STOCK}`, 'custom.h'), {}).name, 'custom');
  const asReleased = STOCK.replace(/#define BOARD_LINK.*/g, '');
  assert.equal(readBoard(fileOf(asReleased, 'custom.h'), {}).name, 'custom');
  assert.equal(
    readBoard(fileOf(STOCK.replace('A_PIN 10', 'A_PIN 9'), 'custom.h'), {}).name,
    'custom-edited',
  );
});

test('a stock board is refused with a chip that it never has', () => {
  assert.throws(() => readBoard('picosystem', { chip: 'rp2350' }), /no picosystem has an RP2350/);
  const copy = fileOf(readFileSync('boards/picosystem.h'));
  assert.equal(readBoard(copy, { chip: 'rp2350' }).settings.A_PIN, 18);
});

test('a header reads the same however it was saved', () => {
  const text = `// Câblage\n${STOCK.replace('BOARD_VCOM ', 'BOARD_VCOM \\\n')}`;
  const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');
  const forms = {
    'with a BOM': `\ufeff${text}`,
    CRLF: text.replaceAll('\n', '\r\n'),
    'CRLF twice over': text.replaceAll('\n', '\r\r\n'),
    CR: text.replaceAll('\n', '\r'),
    'no last line end': text.trimEnd(),
    'Ctrl-Z at the end': `${text}\x1a`,
    tabs: text.replaceAll(' ', '\t'),
    'non-breaking spaces': text.replaceAll(' ', '\u00a0'),
    'a typeset minus': text.replace('CS_PIN NO_PIN', 'CS_PIN \u22121'),
    'Latin-1': Buffer.from(text, 'latin1'),
    'UTF-16': utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`),
    'UTF-16, high byte first': utf16(`\ufeff${text}`).swap16(),
    'UTF-16 with no mark': utf16(text),
  };
  for (const [name, contents] of Object.entries(forms)) {
    assert.deepEqual(readBoard(fileOf(contents), {}).settings, SETTINGS, name);
  }
});

describe('a mistake is named, with its line', () => {
  const bomb = Array.from({ length: 40 }, (_, n) => `#define M${n} M${n + 1} M${n + 1}`).join('\n');
  const cases: [text: string, message: RegExp][] = [
    ['#define BOARD_VCOM GP5', /^mine\.h:1: cannot work out BOARD_VCOM: GP5 is not defined$/],
    ['\n/*\n*/\n#define BOARD_VCOM 09', /^mine\.h:4: .*0 in front makes 09 octal/],
    ['#define BOARD_VCOM 10MHz', /10MHz is not a number/],
    ['#define BOARD_VCOM', /it is empty/],
    ['#define BOARD_VCOM = 5', /"=" is out of place/],
    ['#define BOARD_VCOM 5;', /";" is out of place/],
    ['#define BOARD_VCOM (5', /stops too soon/],
    ['#define BOARD_VCOM 1 / 0', /divides by zero/],
    ['#define BOARD_VCOM 1 << 32', /shifts by 32/],
    ['#define BOARD_VCOM 256', /BOARD_VCOM must be from 0 to 255/],
    ['#define BOARD_VCOM 1.5', /BOARD_VCOM must be from 0 to 255/],
    ['#define BOARD_VCOM 1\n#define BOARD_SCAN_HZ 120', /:2: BOARD_SCAN_HZ must be from 39 to 119/],
    ['#define BOARD_VCOM 1\n#define BOARD_VCOM 2', /:2: .*another value at mine\.h:1; #undef/],
    ['', /does not define BOARD_VCOM$/],
    ['define BOARD_VCOM 1', /:1: "define" is out of place/],
    ['#defne BOARD_VCOM 1', /#defne is not understood/],
    ['#pragma push_macro("BOARD_VCOM")', /:1: #pragma push_macro is not understood/],
    ['#pragma GCC poison X', /#pragma GCC poison X is not understood/],
    ['_Pragma("pop_macro(\\"X\\")");', /_Pragma is not understood/],
    ['#include_next "custom.h"', /#include_next is not understood/],
    ['#if __has_attribute(used)\n#endif', /__has_attribute\(\) is not understood/],
    ['#if __COUNTER__ == 0\n#endif', /__COUNTER__ is not understood/],
    ['#define F(...) __VA_OPT__(1)\n#define BOARD_VCOM F(2)', /__VA_OPT__ is not understood/],
    [
      '#include "boards/adafruit_feather_rp2040.h"\n#define BOARD_VCOM PICO_DEFAULT_LED_PIN',
      /PICO_DEFAULT_LED_PIN is not defined/,
    ],
    ['#if 1', /:1: this #if has no #endif/],
    ['#endif', /has no #if/],
    ['/* open', /never ends/],
    ['#error Choose a panel', /#error Choose a panel/],
    ['#include "other.h"', /cannot find "other\.h"/],
    ['static_assert(1 > 2, "Too small");', /assertion failed: "Too small"/],
    [`${bomb}\n#define BOARD_VCOM M0`, /expand without end/],
    [`#define BOARD_VCOM ${'('.repeat(50_000)}`, /nested too deeply/],
    [
      `#define F(x) x\n#define BOARD_VCOM ${'F('.repeat(20_000)}1${')'.repeat(20_000)}`,
      /without end/,
    ],
  ];
  for (const [text, message] of cases) {
    test(JSON.stringify(text.slice(-50)), () => {
      assert.throws(
        () => read(`${text}\n${WITHOUT_VCOM}`),
        (error: Error) => (assert.match(error.message, message), true),
      );
    });
  }

  test('a file that is no header, or is too long', () => {
    assert.throws(() => read('// Nothing.'), /so it is not a board/);
    assert.throws(() => readBoard(fileOf(' '.repeat(MAX_HEADER_BYTES + 1)), {}), /larger than/);
  });
});

test('a misspelt setting is warned of, but not a name that the header uses', () => {
  const warnings: string[] = [];
  const text = `#define BOARD_SCAN_RATE 90\n#define BOARD_LEVEL 1\n${WITHOUT_VCOM}#define BOARD_VCOM BOARD_LEVEL`;
  read(`${text}\n#define BOARD_MINE_H\n#ifdef BOARD_MINE_H\n#endif`, {
    warn: (line) => warnings.push(line),
  });
  assert.deepEqual(warnings, ['mine.h:1: BOARD_SCAN_RATE is not a setting, and has no effect']);
});

describe("the SDK's headers and one's own", () => {
  function readBeside(text: string, files: Record<string, string> = {}) {
    const folder = newFolder();
    for (const [name, contents] of Object.entries(files)) fileOf(contents, name, folder);
    const warnings: string[] = [];
    const warn = (line: string) => warnings.push(line.replace(/^\S+ /, ''));
    return { ...readBoard(fileOf(text, 'mine.h', folder), { warn }).settings, warnings };
  }

  test('a board in the style of SDK 2.2 gives its pins', () => {
    const kit = `pico_board_cmake_set(PICO_PLATFORM, rp2040)
      #define KIT_LCD_DC_PIN 17
      pico_board_cmake_set_default(PICO_FLASH_SIZE_BYTES, (4 * 1024 * 1024))`;
    const text = `#include "kit.h"\n${STOCK.replace('DC_PIN 21', 'DC_PIN KIT_LCD_DC_PIN')}`;
    assert.equal(readBeside(text, { 'kit.h': kit }).DC_PIN, 17);
  });

  test("the Pico's own is passed over, another board's with a warning, and a stock one is read", () => {
    const pico = readBeside('#include "boards/pico.h"\n#include "boards/custom.h"');
    assert.deepEqual(pico, { ...SETTINGS, warnings: [] });
    assert.deepEqual(readBeside(`#include "boards/vgaboard.h"\n${STOCK}`).warnings, [
      'cannot find "boards/vgaboard.h", so it is passed over',
    ]);
  });

  for (const name of ['constants.h', 'pico.h', 'limits.h', 'stdpins.h']) {
    test(`a file beside the header counts, though it is named ${name}`, () => {
      const text = `#include "${name}"\n${STOCK.replace('A_PIN 10', 'A_PIN MINE')}`;
      assert.equal(readBeside(text, { [name]: '#define MINE 9' }).A_PIN, 9);
    });
  }

  test("a controller's name is a value, and leaves a header's own #ifdef alone", () => {
    const text = `${STOCK}#ifdef ILI9341\n#error no\n#endif\n#define BOARD_CONTROLLER ILI9341`;
    assert.equal(readBeside(text).CONTROLLER, 9341);
  });
});

/** Either a board that passes every check, or a message of ours that starts with the place. */
function assertSoundOrRefused(text: string): void {
  let board;
  try {
    board = read(text);
  } catch (error) {
    assert.match((error as Error).message, /^mine\.h(:\d+)?: /);
    assert.doesNotMatch((error as Error).message, /undefined|BigInt|call stack/);
    return;
  }
  assert.deepEqual(complaintsAbout(board.settings), []);
}

test('a header cut at any byte is refused, unless only its last value is shortened', () => {
  const lastValueAt = STOCK.lastIndexOf(' ') + 1;
  for (let length = 0; length < STOCK.length; length++) {
    assertSoundOrRefused(STOCK.slice(0, length));
    if (length <= lastValueAt) assert.throws(() => read(STOCK.slice(0, length)));
  }
});

test('random edits give a sound board or a message', () => {
  const words = [...new Set(SPELLINGS.join(' ').split(/[ \t]|(?=[(),\n])|(?<=[(),\n])/))];
  const piece = fc.oneof(
    fc.constantFrom(...words),
    fc.constantFrom('\n', ' '),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edit = fc.tuple(fc.nat(), fc.nat(6), fc.array(piece, { maxLength: 4 }));
  const property = fc.property(
    fc.constantFrom(...SPELLINGS),
    fc.array(edit, { maxLength: 3 }),
    (spelling, edits) => {
      let text = `${spelling}\n#define BOARD_VCOM V\n`;
      for (const [place, cut, pieces] of edits) {
        const at = place % text.length;
        text = `${text.slice(0, at)}${pieces.join(' ')}${text.slice(at + cut)}\n`;
      }
      assertSoundOrRefused(text + WITHOUT_VCOM);
    },
  );
  fc.assert(property, { seed: 2, numRuns: 1500 });
});
