// A beam search that lasts from piece to piece. Each piece played drops the lines that began
// otherwise, and each piece revealed lengthens the rest by one, so no field is searched twice.
import { NEXT_COUNT } from '../interface';
import { Field, highestOf } from '../engine/field';
import { Game } from '../engine/game';
import { Rule } from '../engine/mode';
import { Spin } from '../engine/position';
import { SRS } from '../engine/rotation';
import { MOST_LINES } from '../engine/scoring';
import { KIND_MASK, Kind, kindOf } from '../engine/shapes';
import { Records, Table } from '../memory/table';
import { CANDIDATES_BYTES, Candidates, PASS_COST } from './candidates';
import { Grade } from './grades';
import { Judge } from './judge';
import { OUTLINE_BYTES, collapse, isSameOutline, stamp } from './outline';
import { NOWHERE, Place, Places, TUCKED } from './place';
import { BLEND_STEPS, Style, Weights, blendWeights } from './weights';

const WIDEST_BEAM = 16;
const LONGEST_LINE = NEXT_COUNT + 1;
/** With a piece waiting and no plan for it, the search is this wide and deep before it chooses. */
const HURRIED_WIDTH = 4;
const HURRIED_DEPTH = 4;
/** A slice of thought ends once it has done this much work. */
const SLICE_COST = 4 * PASS_COST;
const REPLAY_COST = 12;
/** With fewer free rows than this over its stack, a bot that digs grows cautious. */
const EASY_ROOM = 15;
const CAUTION_FOR_ROW = 2;
const LONGEST_COMBO = 10;
/** Where the game ends with its run of clears. */
const COMBO_BROKEN = -20_000;

/** A way to play the next few pieces. */
@unmanaged
class Line {
  /** What its moves earn, and that with the worth of the field that they leave. */
  earned: i32;
  worth: i32;
  /** The kind that is left over to be held, or 0 without hold. */
  spare: u8;
  chained: u8;
  combo: u16;
  private place0: Place;
  private place1: Place;
  private place2: Place;
  private place3: Place;
  private place4: Place;
  private place5: Place;

  @inline
  get places(): Table<Place> {
    return changetype<Table<Place>>(changetype<usize>(this) + offsetof<Line>('place0'));
  }

  @inline
  copy(source: Line, count: i32): void {
    memory.copy(changetype<usize>(this), changetype<usize>(source), count * offsetof<Line>());
  }
}

const BEAM_BYTES = WIDEST_BEAM * offsetof<Line>();
const JUDGE_AT = offsetof<Search>();
const WEIGHTS_AT = JUDGE_AT + offsetof<Judge>();
const CANDIDATES_AT = WEIGHTS_AT + offsetof<Weights>();
const ROOT_AT = CANDIDATES_AT + CANDIDATES_BYTES;
const BRANCH_AT = ROOT_AT + OUTLINE_BYTES;
const BEAMS_AT = BRANCH_AT + OUTLINE_BYTES;
export const SEARCH_BYTES = BEAMS_AT + 2 * BEAM_BYTES;

/** The field being weighed. */
const trial = changetype<Field>(memory.data(OUTLINE_BYTES, 4));

@unmanaged
export class Search {
  private game: Game;
  private grade: Grade;
  /** The kinds to come, four bits each with the first lowest, and how many they are. */
  private coming: i32;
  private known: i32;
  /** The spare piece before any line is played, and whether the first move may use it. */
  private spare: i32;
  private maySwap: i32;

  /** The lines, best first, each of `depth` places. */
  private lines: Records<Line>;
  private lineCount: i32;
  private depth: i32;
  /** The best of those that are one longer, so far. */
  private longer: Records<Line>;
  private longerCount: i32;
  /** How many lines have been taken up to be lengthened, and the last of them. */
  private taken: i32;
  private line: Line;
  /** What is spare after the piece being tried, and the other piece if it is still to be tried. */
  private leftOver: i32;
  private otherKind: i32;
  private isHurried: i32;
  private isThorough: i32;
  /** The steps from Style.Bold to Style.Digging. */
  private caution: i32;

  @inline
  private get judge(): Judge {
    return changetype<Judge>(changetype<usize>(this) + JUDGE_AT);
  }

  @inline
  private get candidates(): Candidates {
    return changetype<Candidates>(changetype<usize>(this) + CANDIDATES_AT);
  }

  /** The field before any line is played. */
  @inline
  private get root(): Field {
    return changetype<Field>(changetype<usize>(this) + ROOT_AT);
  }

  /** The field at the end of `line`. */
  @inline
  private get branch(): Field {
    return changetype<Field>(changetype<usize>(this) + BRANCH_AT);
  }

  /** How many more pieces the lines should take in. */
  @inline
  get piecesToGo(): i32 {
    const wanted = min(this.known, this.grade.depth);
    return (this.isHurried ? min(wanted, HURRIED_DEPTH) : wanted) - this.depth;
  }

  /** The kind that the lines take in next. */
  private get nextKind(): i32 {
    return kindOf(this.coming >> (4 * this.depth));
  }

  /** Whether a move can be chosen without more thought. */
  @inline
  get isReady(): bool {
    return !this.isHurried || this.piecesToGo <= 0;
  }

  begin(game: Game, grade: Grade): void {
    assert(grade.width <= WIDEST_BEAM && grade.depth <= LONGEST_LINE);
    this.game = this.judge.game = this.candidates.game = game;
    this.grade = grade;
    this.judge.weights = changetype<Weights>(changetype<usize>(this) + WEIGHTS_AT);
    this.caution = 0;
    if (grade.digs) blendWeights(this.judge.weights, Style.Bold, this.caution);
    else blendWeights(this.judge.weights, Style.Plain, grade.ambition);
    this.judge.seesSlots = i32(
      grade.seesSlots && game.mode.has(Rule.Spins) && game.mode.rotation == SRS,
    );
    this.judge.keepsWell = i32(grade.ambition > 0);
    this.candidates.outline = this.branch;
    this.lines = changetype<Records<Line>>(changetype<usize>(this) + BEAMS_AT);
    this.longer = changetype<Records<Line>>(changetype<usize>(this) + BEAMS_AT + BEAM_BYTES);
    this.lineCount = this.known = this.depth = 0;
  }

  /**
   * Looks at the game as a new piece comes into play, with so many previews in sight and so many
   * rows about to rise. The lines are kept if all has gone as they foresaw.
   */
  look(previews: i32, threat: i32): void {
    const game = this.game;
    const mayHold = this.grade.holds != 0 && game.mode.has(Rule.Hold);
    let coming = 0;
    for (let index = previews - 1; index >= 0; index--) {
      coming = (coming << 4) | (game.position.queue[index] & KIND_MASK);
    }
    // With nothing held, playing the next piece leaves this one spare, just as if it were held.
    let spare = game.piece & KIND_MASK;
    let known = previews;
    if (!mayHold || game.position.heldPiece != 0 || previews == 0) {
      coming = (coming << 4) | spare;
      known++;
      spare = mayHold ? game.position.heldPiece & KIND_MASK : 0;
    }
    const isAsForeseen =
      this.lineCount != 0 &&
      spare == this.spare &&
      (coming & ((1 << (4 * this.known)) - 1)) == this.coming &&
      isSameOutline(this.root, game.field);
    // Time has run out. The best lines were taken up first, so what they have given will do.
    if (isAsForeseen && this.taken > 1) this.finishDepth();
    this.coming = coming;
    this.known = known;
    this.spare = spare;
    this.maySwap = i32(!game.position.holdIsUsed);
    this.judge.threat = threat;
    if (this.grade.digs) this.heedHeight(threat);
    if (!isAsForeseen) this.startAfresh();
    this.isHurried = i32(this.depth == 0 || !isAsForeseen);
  }

  private heedHeight(threat: i32): void {
    const room = highestOf(this.game.occupiedRows) - threat - this.game.skyline;
    const caution = max(0, min(CAUTION_FOR_ROW * (EASY_ROOM - room), BLEND_STEPS));
    if (caution == this.caution) return;
    this.caution = caution;
    blendWeights(this.judge.weights, Style.Bold, caution);
  }

  private startAfresh(): void {
    const line = this.lines[0];
    line.earned = 0;
    line.spare = <u8>this.spare;
    line.chained = <u8>this.game.position.chained;
    line.combo = <u16>this.game.position.combo;
    this.root.copyOutline(this.game.field);
    this.depth = 0;
    this.beginDepth(1);
  }

  private beginDepth(lineCount: i32): void {
    this.lineCount = lineCount;
    this.longerCount = this.taken = this.otherKind = 0;
    this.candidates.begin(0);
  }

  private finishDepth(): void {
    if (this.longerCount == 0) {
      // No piece fits anywhere, so there is no use in looking further.
      this.known = this.depth;
      this.coming &= (1 << (4 * this.known)) - 1;
      return this.beginDepth(this.lineCount);
    }
    const lines = this.lines;
    this.lines = this.longer;
    this.longer = lines;
    this.depth++;
    this.beginDepth(this.longerCount);
  }

  /** Thinks as far ahead as it ever does, at once, and follows every line that it keeps. */
  ponder(): void {
    this.isHurried = false;
    this.isThorough = true;
    while (this.piecesToGo > 0) this.think();
    this.isThorough = false;
  }

  /** Takes the first place of the best line, or NOWHERE, and plans on from there. */
  choose(): Place {
    if (this.depth == 0) return NOWHERE;
    const lines = this.lines;
    const place = lines[0].places[0];
    const earned = lines[0].earned;
    let kept = 0;
    for (let index = 0; index < this.lineCount; index++) {
      if (lines[index].places[0] != place) continue;
      const line = lines[kept++];
      line.copy(lines[index], 1);
      line.places.copy(line.places.from(1), LONGEST_LINE - 1);
      line.earned -= earned;
    }
    this.play(this.root, place);
    if ((place & KIND_MASK) != (this.coming & KIND_MASK)) this.spare = this.coming & KIND_MASK;
    this.coming >>= 4;
    this.known--;
    this.depth--;
    this.maySwap = true;
    this.isHurried = false;
    this.beginDepth(kept);
    return place;
  }

  /** Does one slice of work. */
  think(): void {
    assert(this.piecesToGo > 0);
    const candidates = this.candidates;
    const judge = this.judge;
    candidates.cost = judge.passes = 0;
    do {
      if (!candidates.isDone) {
        const place = candidates.next();
        if (place != NOWHERE) this.weigh(place);
      } else if (this.otherKind != 0) {
        const kind = this.otherKind;
        this.otherKind = 0;
        this.leftOver = this.nextKind;
        candidates.begin(kind);
      } else if (!this.takeLine()) {
        return this.finishDepth();
      }
    } while (++candidates.cost + PASS_COST * judge.passes < SLICE_COST);
  }

  /** Takes up the next line, unless this depth has had its share of the grade's width. */
  private takeLine(): bool {
    if (this.taken == this.lineCount) return false;
    const width = this.grade.width;
    const isEnough = this.isHurried
      ? this.taken >= min(width, HURRIED_WIDTH)
      : this.taken * this.piecesToGo >= width;
    if (isEnough && !this.isThorough) return false;

    const line = this.lines[this.taken++];
    this.line = line;
    this.branch.copyOutline(this.root);
    for (let index = 0; index < this.depth; index++) this.play(this.branch, line.places[index]);
    const kind = this.nextKind;
    this.leftOver = line.spare;
    if (line.spare != kind && (this.maySwap || this.depth > 0)) this.otherKind = line.spare;
    this.candidates.findCaves(this.grade.tucks);
    this.candidates.begin(kind);
    this.candidates.cost += REPLAY_COST;
    return true;
  }

  /** Returns how many rows the piece clears. */
  private play(outline: Field, place: Place): i32 {
    const rows = stamp(outline, this.game.shapeOf(place), Places.x(place), Places.y(place));
    if (rows == 0) return 0;
    collapse(outline, rows);
    return popcnt(rows);
  }

  /** What the game's own field would be worth with a piece here, looking no further. */
  worthAlone(place: Place): i32 {
    trial.copyOutline(this.game.field);
    this.play(trial, place);
    return this.judge.worth(trial, 0);
  }

  private weigh(place: Place): void {
    const line = this.line;
    const judge = this.judge;
    const weights = judge.weights;
    trial.copyOutline(this.branch);
    const rows = this.play(trial, place);
    const spin = Places.spin(place);
    let earned = line.earned;
    let chained = <i32>line.chained;
    if (place & TUCKED) earned += weights.tuck;
    if ((place & KIND_MASK) == Kind.T && (spin != Spin.Full || rows == 0))
      earned += weights.wastedT;
    if (rows != 0) {
      const isDifficult = i32(rows == MOST_LINES || spin != Spin.None);
      earned +=
        spin == Spin.None
          ? weights.nth(offsetof<Weights>('clear1'), rows - 1)
          : spin == Spin.Full
            ? weights.nth(offsetof<Weights>('spin1'), rows - 1)
            : weights.miniSpin;
      if (isDifficult && chained) earned += weights.backToBack;
      earned += (min(<i32>line.combo, LONGEST_COMBO) >> 1) * weights.combo;
      if (trial.occupiedRows() == 0) earned += weights.emptyField;
      chained = isDifficult;
    } else if (line.combo != 0 && this.game.mode.has(Rule.OneCombo)) {
      earned += COMBO_BROKEN;
    }
    let worth = earned + judge.worth(trial, judge.seesSlots) + chained * weights.chained;
    if (this.leftOver == Kind.T) worth += weights.spareT;

    const longer = this.makeRoom(worth);
    if (longer == changetype<Line>(0)) return;
    longer.copy(line, 1);
    longer.places[this.depth] = place;
    longer.earned = earned;
    longer.worth = worth;
    longer.spare = <u8>this.leftOver;
    longer.chained = <u8>chained;
    longer.combo = rows == 0 ? 0 : line.combo + 1;
  }

  /** Opens a gap among the longer lines for one of this worth. Gives 0 if it is not wanted. */
  private makeRoom(worth: i32): Line {
    const longer = this.longer;
    const capacity = this.grade.width;
    let rank = this.longerCount;
    while (rank != 0 && longer[rank - 1].worth < worth) rank--;
    if (rank == capacity) return changetype<Line>(0);
    // The same worth nearly always means the same field, reached in another order.
    if (rank != 0 && longer[rank - 1].worth == worth && longer[rank - 1].spare == this.leftOver) {
      return changetype<Line>(0);
    }
    if (this.longerCount < capacity) this.longerCount++;
    longer[rank + 1].copy(longer[rank], this.longerCount - rank - 1);
    this.candidates.cost += 2;
    return longer[rank];
  }
}
