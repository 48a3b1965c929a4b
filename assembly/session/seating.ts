// The bots at the two seats of the match on show. A seat that the host moves uses a bot's hands.
// A grade's handling, from among the settings' choices: tucks are quick, and no tap repeats.
import * as abi from '../interface';
import { BOT_BYTES, Bot } from '../bot/bot';
import { PLAIN_GRADE } from '../bot/grades';
import { PATH_BYTES } from '../bot/path';
import { Rule } from '../engine/mode';
import { Mode } from '../engine/modes';
import { imposeTiming } from '../engine/setup';
import { MOST_SEATS, shownMatch } from '../match/match';
import { Controller, Seat } from '../match/seat';
import { Port } from '../memory/ports';
import { Tenant, WORKSPACE, WORKSPACE_BYTES, workspace } from '../memory/workspace';
import { Setting, standardOf } from '../save/settings';

const SOFT_DROP_FACTOR = 400;
const SHIFT_DELAY_MS = 300;
const SLOWEST_PACE_MS = 5000;

export function botAt(seat: Seat): Bot {
  assert(workspace.isLentTo(Tenant.Bots), 'the bots lack the workspace');
  if (PATH_BYTES + MOST_SEATS * BOT_BYTES > <usize>WORKSPACE_BYTES)
    ERROR('the bots outgrow the workspace');
  return changetype<Bot>(WORKSPACE + PATH_BYTES + seat.number * BOT_BYTES);
}

/** The top grade plays where it must look ahead, and shows off on the title where spins score. */
function usualGrade(mode: Mode, isForShow: bool): i32 {
  const showsOff = isForShow && mode.has(Rule.Spins) && !mode.ranksByTime;
  return showsOff || mode.has(Rule.Attacks | Rule.OneCombo) ? abi.GRADE_COUNT : PLAIN_GRADE;
}

/** What the host has asked of a demo that it started. 0 stands for anything out of range. */
function hostsWish(port: usize, most: u32): i32 {
  return <u32>Port.read(port) <= most ? Port.read(port) : 0;
}

function giveToBot(seat: Seat, grade: i32, paceMs: i32): void {
  seat.controller = Controller.Bot;
  seat.thinkLeftMs = 1;
  // The plain bot's keys must give the same game to a player with the default settings.
  const isPlain = grade == PLAIN_GRADE;
  seat.game.handling.softDropFactor = isPlain ? standardOf(Setting.SoftDrop) : SOFT_DROP_FACTOR;
  seat.game.handling.shiftDelayMs = isPlain ? standardOf(Setting.ShiftDelay) : SHIFT_DELAY_MS;
  imposeTiming(seat.game);
  botAt(seat).begin(seat.game, grade, paceMs);
}

/** Call before a round is recorded, and when a match has been restored. */
export function giveSeats(controller: Controller, isForShow: bool): void {
  const player = shownMatch.player;
  const isHostsDemo = controller == Controller.Bot && !isForShow;
  const paceMs = isHostsDemo ? hostsWish(abi.PORT_BOT_PACE_MS, SLOWEST_PACE_MS) : 0;
  if (controller == Controller.Bot) {
    const grade = isHostsDemo ? hostsWish(abi.PORT_BOT_GRADE, abi.OPPONENT_HOST) : 0;
    giveToBot(player, grade != 0 ? grade : usualGrade(player.game.mode, isForShow), paceMs);
  }
  if (shownMatch.hasRival) giveToBot(shownMatch.rival, shownMatch.opponent, paceMs);
}

/** In a duel, for a host that has no person to play it. */
export function seatHostsBot(grade: i32): void {
  giveToBot(shownMatch.player, grade, hostsWish(abi.PORT_BOT_PACE_MS, SLOWEST_PACE_MS));
}

export function hasLiveBot(seat: Seat): bool {
  return seat.hasBot && workspace.isLentTo(Tenant.Bots);
}

export function wantsPlace(seat: Seat): bool {
  return hasLiveBot(seat) && botAt(seat).wantsPlace;
}

export function notePlacesWanted(): void {
  const wanted = i32(wantsPlace(shownMatch.player)) | (i32(wantsPlace(shownMatch.rival)) << 1);
  Port.write(abi.PORT_PLACES_WANTED, wanted);
}
