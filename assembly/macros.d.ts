// Calls that host-sim/tools/compiler/macros.ts replaces with constants. Each takes one string literal.

/** The address of the string as ASCII bytes ending with 0: half the size of a `string`. */
declare function text(characters: string): usize;
/** The number of a picture's first glyph in art/tiles.txt. */
declare function glyph(name: string): i32;
/** The number of an ink in art/inks.txt, in place as the high byte of a cell. */
declare function ink(name: string): i32;
/** The address of packed art: 'glyphs', 'glyph-text', 'inks' or a mosaic in art/mosaics.txt. */
declare function art(name: string): usize;
/** How many records that packed art holds. */
declare function artCount(name: string): i32;
/** The address of 'tunes', packed from audio/tunes/, or of the 'pitches' that they count in. */
declare function music(name: string): usize;
/** How many 'tunes' there are. */
declare function musicCount(name: string): i32;
/** The address of an effect's packed notes, from pitches and ms such as 'C6:50 .:20 E6:90'. */
declare function notes(notes: string): usize;
