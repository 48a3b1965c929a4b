// Calls that host-sim/tools/compiler/macros.ts replaces with constants.

/**
 * Lays a literal out as data: an object as a record of an unmanaged class, an array as `Rows` or a
 * `List`, a string as `Text`. A field that an object leaves out takes the value that the class gives
 * it. The build names the line of a field that is unknown, missing, or against one of its decorators:
 * `@range(least, most)`, `@longest(characters)`, `@unique`, `@inOrder` (one row for each member of
 * the field's enum), or `@needs(condition on the row's fields, 'why')`.
 */
declare function pack<T>(literal: unknown): T;
/** The length of a packed array, as a constant. */
declare function countOf(packed: unknown): i32;

// The rest take one string literal.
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
/** The address of a List of the 'puzzles' in puzzles/course.txt, or of its 'chapters'. */
declare function course(part: string): usize;
