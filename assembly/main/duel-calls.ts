// The ways into a duel from outside it: the cable, its alarm, and two commands.
import * as abi from '../interface';
import { bout } from '../duel/bout';
import { sitting } from '../duel/sitting';
import { activity } from '../session/activity';
import { Activity } from '../session/facts';
import { goHome, switchTo } from '../session/flow';
import { settle } from './director';
import { attend } from './idle';

/** A rival's doing wakes the panel as a press would. */
function attendToRival(): void {
  if (!sitting.takeNews()) return;
  attend();
  if (activity.facts.isForShow) goHome();
}

export function hearCable(): void {
  sitting.listen();
  attendToRival();
  settle();
}

export function ringCable(): void {
  sitting.ring();
  attendToRival();
}

function isInSitting(): bool {
  return activity.kind == Activity.Lobby || activity.kind == Activity.Duel;
}

/** Takes the grade of a bot that is to play this side, or 0. */
export function openLobby(grade: u32): bool {
  if (isInSitting() || grade > <u32>abi.GRADE_COUNT) return false;
  attend();
  bout.grade = grade;
  switchTo(Activity.Lobby);
  return true;
}

export function leaveDuel(): bool {
  if (!isInSitting()) return false;
  goHome();
  return true;
}
