// The game's page starts here. This file only joins the parts.
import { KEYS_FILE, KeptKeys } from '../play/kept-keys.js';
import { SAVE_FILE } from '../play/save-file.js';
import { messageOf } from '../module/words.js';
import { timeStamp } from '../play/time-stamp.js';
import { BrowserStore } from './browser-store.js';
import { type Packed, readCargo, unpack } from './cargo.js';
import { byId, download } from './dom.js';
import { takeDrops } from './drops.js';
import { FilesDialog } from './files-dialog.js';
import { Inputs } from './inputs.js';
import { readKeyCaps } from './key-places.js';
import { LegendList } from './legend.js';
import { Messages } from './messages.js';
import { Naming } from './naming.js';
import { Opener } from './opener.js';
import { PageClock } from './page-clock.js';
import { pruneReplays } from './prune.js';
import { Screen } from './screen.js';
import { Session } from './session.js';
import { Speaker } from './speaker.js';
import { offerFullScreen, offerMute, onTool } from './tools.js';
import { isHandheld } from './touch.js';
import { visitHost } from './visit.js';

export interface GameCargo {
  readonly wasm: Packed;
  /** Only for a module that is not the stock game. It names the page, and keeps its save apart. */
  readonly moduleName?: string;
  /** Only in the page that `picomino host` serves. */
  readonly isGuest?: boolean;
}

const messages = new Messages(byId('messages'));
const speaker = new Speaker();

async function run({ wasm: packed, moduleName, isGuest }: GameCargo): Promise<void> {
  const wasm = new WebAssembly.Module(await unpack(packed));
  const naming = new Naming(isHandheld() ? 'touch' : 'keyboard');
  const warn = (text: string): void => messages.warn(text);
  if (moduleName !== undefined) document.title = byId('name').textContent = moduleName;
  const folder = moduleName === undefined ? '' : `modules/${moduleName}/`;
  const store = new BrowserStore(`picomino/${folder}`, warn);
  const clock = new PageClock();
  const screen = new Screen(byId('screen'), byId('stage'));
  const keys = new KeptKeys(store, warn);
  const legend = new LegendList(naming);

  const session = new Session({
    wasm,
    store,
    clock,
    naming,
    notices: messages,
    carrier: isGuest ? visitHost(clock, messages) : undefined,
    keys,
    screen: {
      showsPicture: true,
      isBehind: false,
      hasKeyReleases: true,
      draw(picture, captions) {
        screen.draw(picture.cells(), picture.art);
        legend.show(captions.legend, session.meaning === 'buttons');
        // The browser paces the frames, so the loop need not.
        return false;
      },
    },
    onStep() {
      speaker.follow(session.game);
      const { dataset } = document.documentElement;
      if (dataset.meaning !== session.meaning) dataset.meaning = session.meaning;
    },
    onScreenshot() {
      void screen.png().then((png) => download(`picomino-${timeStamp(Date.now())}.png`, png));
    },
  });
  const opener = new Opener(session, messages);
  const files = new FilesDialog(store, opener);
  const inputs = new Inputs({
    session,
    screen,
    clock,
    naming,
    isCovered: () => files.isOpen,
    onPress: () => speaker.unlock(),
  });

  function hide(): void {
    inputs.letGo();
    void session.hide();
    clock.stop();
    speaker.follow(undefined);
  }
  function followVisibility(): void {
    if (document.hidden) return hide();
    clock.run();
    session.show();
  }
  document.addEventListener('visibilitychange', followVisibility);
  addEventListener('pageshow', followVisibility);
  addEventListener('pagehide', hide);
  addEventListener('hashchange', () => opener.followLink());
  store.watch(SAVE_FILE, () => session.catchUp());
  store.watch(KEYS_FILE, () => {
    keys.catchUp();
    session.renameKeys();
  });
  takeDrops(opener, () => files.close());

  offerMute(speaker, store);
  offerFullScreen(
    () => inputs.letGo(),
    () => messages.refuse('This browser will not give the page the full screen.'),
  );
  onTool('show-files', () => {
    inputs.letGo();
    void session.playable.flush().then(() => files.open());
  });

  pruneReplays(store, wasm, session.game);
  followVisibility();
  screen.canvas.focus();
  opener.followLink();
  naming.useCaps(await readKeyCaps());
  session.renameKeys();
}

function fail(error: unknown): void {
  speaker.follow(undefined);
  messages.fail(`The game has stopped: ${messageOf(error)}. Reload the page to go on.`);
}

addEventListener('error', ({ error }) => error && fail(error));
addEventListener('unhandledrejection', ({ reason }) => fail(reason));
void run(readCargo());
