// Where two people meet: how they are joined, who they are, and on what terms they play.
import * as abi from '../interface';
import { KEY_CHOOSE } from '../interface';
import { Caller, contact } from '../cable/contact';
import { Name } from '../match/name';
import { Port } from '../memory/ports';
import { Text } from '../memory/table';
import { Setting, chosenName, settings } from '../save/settings';
import { writeSave } from '../save/write';
import { goHome } from '../session/flow';
import { sayPress } from '../ui/key-names';
import { menu } from '../ui/menu';
import { FOOT_PLACE, SCREEN_MIDDLE, drawHeading, drawItems, drawNotice } from '../ui/menu-page';
import { Does, Page } from '../ui/pages';
import { showParagraph } from '../ui/paragraph';
import { sayName } from '../ui/versus';
import { say, sayValue } from '../video/phrase';
import { ROW, fillCells } from '../video/screen';
import { CENTRED, RIGHT_ALIGNED, WIDE, print, show, showBig } from '../video/writing';
import { sitting } from './sitting';
import { terms } from './terms';

const CABLE_PLACE = 4 * ROW;
const ADVICE_PLACE = 7 * ROW;
const ADVICE_ROWS = 6;
const SIDES_PLACE = 6 * ROW;
const SIDE_WIDTH = 22;
const WIRE_COUNT = 3;
const LABEL = ink('label') | CENTRED | WIDE;

function cableKind(): i32 {
  const kind = Port.read(abi.PORT_CABLE_KIND);
  return <u32>kind <= <u32>abi.CABLE_SAME_SCREEN ? kind : abi.CABLE_NONE;
}

/** Each side's sending pin goes to the other's receiving one. */
function drawWires(): void {
  const pins = Port.read(abi.PORT_CABLE_PINS);
  print(text('HERE'), ADVICE_PLACE + 1, 18, ink('label') | RIGHT_ALIGNED | WIDE);
  print(text('THERE'), ADVICE_PLACE + 31, 16, ink('label') | WIDE);
  for (let wire = 0; wire < WIRE_COUNT; wire++) {
    const row = ADVICE_PLACE + (2 + 2 * wire) * ROW;
    if (pins != 0 && wire < 2) sayValue(text('GP# '), (pins >> (8 * wire)) & 0xff);
    sayValue(text('TX|RX|GND'), wire);
    show(row + 1, 18, RIGHT_ALIGNED | WIDE);
    const paint = wire == 0 ? ink('good') : wire == 1 ? ink('accent') : ink('rubble');
    fillCells(row + 20, 10, 1, paint | glyph('edge'));
    sayValue(text('RX|TX|GND'), wire);
    show(row + 31, 16, WIDE);
  }
}

function drawCommands(): void {
  print(text('ON A COMPUTER, RUN'), ADVICE_PLACE, ROW, LABEL);
  for (let way = 0; way < 3; way++) {
    sayValue(text('picomino host|picomino join LINK|picomino link (USB)'), way);
    show(ADVICE_PLACE + (2 + 2 * way) * ROW, ROW, CENTRED | WIDE);
  }
}

function drawAdvice(kind: i32): void {
  const words =
    kind == abi.CABLE_NETWORK
      ? text('The host shows a link, and the guest opens it')
      : text('Choose DUEL on the other side too');
  showParagraph(words, ADVICE_PLACE + 2, ROW - 4, ADVICE_ROWS, WIDE);
}

function drawTrouble(): void {
  let words = text('This side hears only itself. Cross TX and RX to the other');
  if (contact.caller == Caller.Older) words = text('The other side is older. Update it to play');
  if (contact.caller == Caller.Newer) words = text('This side is older. Update it to play');
  showParagraph(words, ADVICE_PLACE + 2, ROW - 4, ADVICE_ROWS, ink('danger') | WIDE);
}

function drawSide(place: i32, name: Name, otherwise: Text, shield: i32, isReady: bool): void {
  sayName(name, otherwise);
  showBig(place, SIDE_WIDTH, (isReady ? ink('good') : ink('accent')) | CENTRED);
  sayValue(text('NO SHIELD|GETS 3/4|GETS 1/2|GETS 1/4'), shield);
  show(place + 4 * ROW, SIDE_WIDTH, CENTRED | WIDE);
  sayValue(text('NOT READY|READY'), i32(isReady));
  show(place + 6 * ROW, SIDE_WIDTH, isReady ? ink('good') | CENTRED | WIDE : LABEL);
}

function drawSides(): void {
  drawSide(SIDES_PLACE, chosenName(), text('YOU'), settings[Setting.Shield], terms.isReady);
  const right = SIDES_PLACE + ROW - SIDE_WIDTH;
  drawSide(right, terms.rivalsName, text('RIVAL'), terms.rivalsShield, terms.rivalIsReady);
}

/** Says why there is no rival, or what each side is waiting for. */
export function drawWaiting(): void {
  if (contact.isSilent) say(text('NO WORD FROM THE RIVAL'));
  else if (!terms.areOnTheTable)
    sayValue(text('WAITING FOR A RIVAL|THE RIVAL HAS LEFT'), i32(sitting.hasLostRival));
  else if (menu.item.hint != 0) say(menu.item.hint);
  else if (terms.isReady) say(text('WAITING FOR THE RIVAL'));
  else if (terms.rivalIsReady) say(text('THE RIVAL IS READY'));
  else if (menu.item.does == Does.Ready) sayPress(KEY_CHOOSE, text(' WHEN READY'));
  const paint = contact.isSilent ? ink('warning') : terms.rivalIsReady ? ink('news') : ink('bar');
  show(FOOT_PLACE, ROW, paint | CENTRED | WIDE);
  drawNotice(FOOT_PLACE);
}

@unmanaged
class LobbyActivity {
  begin(): void {
    sitting.open();
    menu.open(Page.Lobby);
    sitting.act();
  }
}

export const lobbyActivity = changetype<LobbyActivity>(0);

@unmanaged
class LobbyScene {
  choose(): void {
    terms.sayReady();
    sitting.act();
  }

  step(direction: i32): void {
    terms.step(menu.item.argument, direction);
    writeSave();
    sitting.act();
  }

  back(): void {
    goHome();
  }

  draw(): void {
    const kind = cableKind();
    drawHeading(menu.facts.heading);
    sayValue(text('NOT JOINED YET|BY WIRE|BY USB|OVER THE NETWORK|ON ONE SCREEN'), kind);
    show(CABLE_PLACE, ROW, LABEL);
    if (terms.areOnTheTable) drawSides();
    else if (contact.caller >= Caller.Echo) drawTrouble();
    else if (kind == abi.CABLE_NONE) drawCommands();
    else if (kind == abi.CABLE_WIRE) drawWires();
    else drawAdvice(kind);
    drawItems(SCREEN_MIDDLE);
    drawWaiting();
  }
}

export const lobbyScene = changetype<LobbyScene>(0);
