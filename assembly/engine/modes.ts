import { Rows, Text } from '../memory/table';
import { Gravity, goesByLevel } from './gravity';
import { Dealer, Group, Levels, Rule, Scoring } from './mode';
import { ARCADE, CLASSIC, CONSOLE, RotationSystem, SRS } from './rotation';
import { ARCADE_TIMING, CONSOLE_TIMING, MODERN_TIMING, Timing } from './timing';

/** A goal: no rubble is left. A mode that has `goalLines`, or no `rubbleRows`, does without it. */
export const ALL_RUBBLE = -1;

/** A row of MODES gives what differs from the values here. A game plays by its own copy of one. */
@unmanaged
export class Mode {
  // The first eight fields are the interface's MODE_ record.
  @unique @longest(9) name: Text;
  @needs(width <= 10 || !(rules & Rule.Attacks), 'a mode with attacks is 10 wide at most')
  @range(4, 16)
  width: i32 = 10;
  /** Rows, with those above the skyline. */
  @range(8, 23) height: i32 = 23;
  @needs(!ranksByTime || goalLines > 0 || rubbleRows > 0 || goalRubble > 0, 'a race needs a goal')
  ranksByTime: i32 = false;
  /**
   * What saves and replays know it by, so it never changes. Take one from 1000 up for a mode of
   * your own. 9 to 127 are for modes that were added, at that row, to the first release.
   */
  @unique @range(0, 999_999_999) id: i32;
  /** The starting levels that a request may give. */
  leastLevel: i32 = 1;
  mostLevel: i32 = 99;
  @needs(!(rules & Rule.Rising && rules & Rule.Attacks), 'rubble cannot both rise and attack')
  rules: Rule = Rule.Standard;

  group: Group = Group.Endure;
  @longest(46) description: Text;
  /** A mosaic of art/mosaics.txt, for the picker. */
  picture: usize = art('any-mode');
  /** How many starting levels the menu offers, from the least. */
  menuLevels: i32 = 1;

  /** How many of the rows are above the skyline. */
  @range(0, 4) hiddenRows: i32 = 3;
  rotation: RotationSystem = SRS;
  timing: Timing = MODERN_TIMING;
  dealer: Dealer = Dealer.Bag;
  @range(0, 5) previews: i32 = 5;
  ghostBelowLevel: i32 = i32.MAX_VALUE;
  gravity: Gravity = Gravity.Steady;
  /** With 0, nothing falls. */
  @range(0, 10_000) rowMs: i32 = 1000;
  scoring: Scoring = Scoring.Modern;
  levels: Levels = Levels.EveryTenLines;

  @needs(rubbleRows + 2 <= height - hiddenRows, 'rubble must leave two rows under the skyline free')
  @range(0, 18)
  rubbleRows: i32 = 0;

  // The first goal that is reached ends the game. Each is 0 where the mode does not have it.
  goalLines: i32 = 0;
  goalMs: i32 = 0;
  /** Rows of rubble to clear. They rise to refill `rubbleRows`, until enough have come. */
  goalRubble: i32 = ALL_RUBBLE;

  @inline
  has(rule: Rule): bool {
    return (this.rules & rule) != 0;
  }

  /** Whether the level changes the speed, and so means anything to a player. */
  get showsLevel(): bool {
    return goesByLevel(this.gravity);
  }

  /** Whether it is played against the clock or an opponent. */
  get isTimed(): bool {
    return this.ranksByTime != 0 || this.goalMs != 0 || this.has(Rule.Attacks);
  }
}

export const DUEL_ID = 136;

/** Hosts ask for the first nine by their places here. Any other row may move. */
export const MODES = pack<Rows<Mode>>([
  {
    id: 0,
    name: 'pico',
    description: 'A wide field, and pieces dealt any way up',
    picture: art('pico'),
    width: 16,
    hiddenRows: 0,
    rotation: CLASSIC,
    dealer: Dealer.AnyEntry,
    gravity: Gravity.Curve,
    menuLevels: 20,
    rules: Rule.Basic | Rule.Hold,
  },
  {
    id: 1,
    name: 'classic',
    description: 'One speed, no hold, 100 points a line',
    picture: art('classic'),
    group: Group.OldRules,
    rotation: CLASSIC,
    dealer: Dealer.AnyKind,
    rowMs: 800,
    scoring: Scoring.Plain,
    rules: Rule.Basic,
  },
  {
    id: 2,
    name: 'fifty',
    description: 'Fifty lines in a short well, ever faster',
    picture: art('fifty'),
    height: 18,
    gravity: Gravity.ByLines,
    goalLines: 50,
  },
  {
    id: 3,
    name: 'marathon',
    description: '150 lines, and a new level every ten',
    picture: art('marathon'),
    gravity: Gravity.Curve,
    menuLevels: 20,
    goalLines: 150,
  },
  {
    id: 4,
    name: 'endless',
    description: 'A marathon with no finish line',
    picture: art('endless'),
    gravity: Gravity.Curve,
    menuLevels: 20,
  },
  {
    id: 5,
    name: 'sprint',
    description: '40 lines against the clock',
    picture: art('sprint'),
    group: Group.Race,
    ranksByTime: true,
    goalLines: 40,
  },
  {
    id: 6,
    name: 'ultra',
    description: 'Score all you can in two minutes',
    picture: art('ultra'),
    group: Group.Race,
    goalMs: 120_000,
  },
  {
    id: 7,
    name: 'dig',
    description: 'Dig through ten rows of rubble, fast',
    picture: art('dig'),
    group: Group.Race,
    ranksByTime: true,
    rubbleRows: 10,
  },
  {
    id: 8,
    name: 'zen',
    description: 'Nothing falls and nobody loses',
    picture: art('zen'),
    group: Group.Relax,
    rowMs: 0,
    rules: Rule.Standard | Rule.Immortal,
  },
  {
    id: 128,
    name: 'versus',
    description: 'Bury a rival in rubble: first to two rounds',
    picture: art('versus'),
    group: Group.Battle,
    rules: Rule.Standard | Rule.Attacks,
  },
  {
    id: 129,
    name: 'sprint20',
    description: '20 lines against the clock',
    picture: art('sprint20'),
    group: Group.Race,
    ranksByTime: true,
    goalLines: 20,
  },
  {
    id: 130,
    name: 'sprint100',
    description: '100 lines against the clock',
    picture: art('sprint100'),
    group: Group.Race,
    ranksByTime: true,
    goalLines: 100,
  },
  {
    id: 131,
    name: 'survival',
    description: 'Rubble rises, ever sooner. Hold out!',
    picture: art('survival'),
    group: Group.Battle,
    scoring: Scoring.RowsRisen,
    levels: Levels.Fixed,
    rules: Rule.Standard | Rule.Rising,
  },
  {
    id: 132,
    name: 'combo',
    description: 'Clear a row with every piece, four wide',
    picture: art('combo'),
    group: Group.Relax,
    width: 4,
    scoring: Scoring.Combo,
    levels: Levels.Fixed,
    rules: Rule.Standard | Rule.OneCombo | Rule.Residue,
  },
  {
    id: 133,
    name: 'retro',
    description: 'The 8-bit rules: no hold, ghost or mercy',
    picture: art('retro'),
    group: Group.OldRules,
    rotation: CONSOLE,
    timing: CONSOLE_TIMING,
    dealer: Dealer.Console,
    gravity: Gravity.Console,
    scoring: Scoring.Console,
    levels: Levels.Console,
    leastLevel: 0,
    menuLevels: 20,
    previews: 1,
    ghostBelowLevel: 0,
    rules: Rule.ConsoleCorrections,
  },
  {
    id: 134,
    name: 'master',
    description: 'The arcade rules: climb to level 999',
    picture: art('master'),
    group: Group.OldRules,
    rotation: ARCADE,
    timing: ARCADE_TIMING,
    dealer: Dealer.Arcade,
    gravity: Gravity.Arcade,
    scoring: Scoring.Arcade,
    levels: Levels.Arcade,
    leastLevel: 0,
    mostLevel: 999,
    previews: 1,
    ghostBelowLevel: 100,
    rules: Rule.HeldTurns | Rule.ArcadeCorrections,
  },
  {
    id: 135,
    name: 'custom',
    description: 'A marathon by rules of your own',
    picture: art('custom'),
    group: Group.Relax,
    gravity: Gravity.Curve,
    menuLevels: 20,
    goalRubble: 0,
    rules: Rule.Standard | Rule.Custom,
  },
  {
    id: DUEL_ID,
    name: 'duel',
    description: 'Play a person on a second device or screen',
    picture: art('duel'),
    group: Group.Battle,
    rules: Rule.Standard | Rule.Attacks | Rule.Duel,
  },
]);

export function modeAt(place: i32): Mode {
  return MODES[place];
}

export const NO_MODE = -1;

/** The place in MODES of the mode with this id, or NO_MODE. */
export function placeOfMode(id: i32): i32 {
  let place = MODES.count - 1;
  while (place >= 0 && modeAt(place).id != id) place--;
  return place;
}
