// The game's page starts here. This file only joins the parts.
import { messageOf } from '../module/words.js';
import { KEYS_FILE, KeptKeys } from '../play/kept-keys.js';
import { SAVE_FILE } from '../play/save-file.js';
import { BrowserStore } from './browser-store.js';
import { type Packed, readCargo, unpack } from './cargo.js';
import { byId, twinOf } from './dom.js';
import { takeDrops } from './drops.js';
import { FileOpener } from './file-opener.js';
import { FilesDialog } from './files-dialog.js';
import { Inputs } from './inputs.js';
import { readKeyCaps } from './key-places.js';
import { Messages } from './messages.js';
import { Naming } from './naming.js';
import { offerOffline } from './offline.js';
import { PageClock } from './page-clock.js';
import { pruneReplays } from './prune.js';
import { Side } from './side.js';
import { Speaker } from './speaker.js';
import { Starter } from './starter.js';
import { Table } from './table.js';
import { offerFullScreen, offerMute, onTool } from './tools.js';
import { dressPads, isHandheld } from './touch.js';
import { visitHost } from './visit.js';

export interface GameCargo {
  readonly wasm: Packed;
  /** Only for a module that is not the stock game. It names the page, and keeps its save apart. */
  readonly moduleName?: string;
  /** Only in the page that `picomino host` serves. */
  readonly isGuest?: boolean;
  /** The files of `picomino web --site` lie beside the page. */
  readonly isSite?: boolean;
  /** "Put it on a Pico" lies beside the page. */
  readonly picoLink?: boolean;
}

const messages = new Messages(byId('messages'));
const speaker = new Speaker();

async function run({
  wasm: packed,
  moduleName,
  isGuest,
  isSite,
  picoLink,
}: GameCargo): Promise<void> {
  const wasm = new WebAssembly.Module(await unpack(packed));
  const warn = (text: string): void => messages.warn(text);
  if (moduleName !== undefined) document.title = byId('name').textContent = moduleName;
  byId('to-pico').hidden = !picoLink;
  const folder = moduleName === undefined ? 'picomino/' : `picomino/modules/${moduleName}/`;
  const store = new BrowserStore(folder, warn);
  const clock = new PageClock();
  const keys = new KeptKeys(store, warn);
  const caps = new Map<string, string>();
  const common = { wasm, clock, keys, notices: messages, onStep };

  const first = new Side({
    ...common,
    store,
    carrier: isGuest ? visitHost(clock, messages) : undefined,
    naming: new Naming(isHandheld() ? 'touch' : 'keyboard', caps),
    stage: byId('stage'),
    legend: byId('legend'),
  });
  const { session } = first;
  const table = new Table(first, isGuest ? undefined : makeSecond);
  const starter = new Starter(session, messages);
  const opener = new FileOpener({ session, starter, store, keys, messages, moduleName });
  const files = new FilesDialog({ store, replays: session.keeper.replays, opener, moduleName });
  const inputs = new Inputs({ table, files, messages, onPress });

  /** The second player keeps a name and settings. The first's replay of a duel holds both sides. */
  function makeSecond(): Side {
    const own = new BrowserStore(`${folder}second/`, warn);
    const second = new Side({
      ...common,
      store: own,
      naming: new Naming('right-keys', caps),
      stage: twinOf('stage'),
      legend: twinOf('legend'),
    });
    pruneReplays(own, second.session.keeper.replays, second.session.game, 0);
    return second;
  }

  function onStep(): void {
    speaker.follow(table.sides.map((side) => side.session.game));
    dressPads(first);
    starter.follow();
    table.follow();
    keepFieldsClear();
  }

  function onPress(): void {
    speaker.unlock();
    messages.markSeen();
  }

  /** No message lies over a game in play: one that must stay pauses it. */
  function keepFieldsClear(): void {
    for (const { session, screen } of table.sides) {
      if (session.meaning === 'play' && !messages.moveOff(screen.canvas)) {
        queueMicrotask(() => inputs.letGo());
      }
    }
  }

  function hide(): void {
    inputs.letGo();
    for (const side of table.sides) void side.session.hide();
    clock.stop();
    speaker.follow([]);
  }

  function followVisibility(): void {
    if (document.hidden) return hide();
    clock.run();
    for (const side of table.sides) side.session.show();
  }

  document.addEventListener('visibilitychange', followVisibility);
  addEventListener('pageshow', followVisibility);
  addEventListener('pagehide', hide);
  addEventListener('hashchange', () => starter.followAddress());
  store.watch(SAVE_FILE, () => session.catchUp());
  store.watch(KEYS_FILE, () => {
    keys.catchUp();
    session.renameKeys();
  });
  messages.onShow = keepFieldsClear;
  takeDrops(opener, starter, () => files.close());

  offerMute(speaker, store, messages);
  offerFullScreen(
    () => inputs.letGo(),
    () => messages.refuse('This browser will not give the page the full screen.'),
  );
  onTool('show-files', () => {
    inputs.letGo();
    void session.playable.flush().then(() => files.open());
  });
  onTool('two-players', () => session.openLobby()).hidden =
    isGuest || !session.game.cable.playsDuels;
  if (isSite) offerOffline(messages);

  pruneReplays(store, session.keeper.replays, session.game);
  followVisibility();
  first.screen.canvas.focus();
  starter.followAddress();
  for (const [label, cap] of await readKeyCaps()) caps.set(label, cap);
  session.renameKeys();
}

function fail(error: unknown): void {
  speaker.follow([]);
  messages.fail(`The game has stopped: ${messageOf(error)}. Reload the page to go on.`);
}

addEventListener('error', ({ error }) => error && fail(error));
addEventListener('unhandledrejection', ({ reason }) => fail(reason));
void run(readCargo());
