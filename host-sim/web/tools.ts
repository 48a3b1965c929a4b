// The page's own buttons.
import type { BrowserStore } from './browser-store.js';
import { byId } from './dom.js';
import type { Messages } from './messages.js';
import type { Speaker } from './speaker.js';
import { isHandheld } from './touch.js';

const MUTED_FILE = 'muted';

/** After a click the keys belong to the game again. After a key they stay with the button. */
export function onTool(id: string, act: () => void): HTMLElement {
  const button = byId(id);
  // In a small window it shows only its icon.
  button.title = button.textContent.trim();
  button.addEventListener('click', ({ detail }) => {
    if (detail > 0) byId('screen').focus();
    act();
  });
  return button;
}

export function offerMute(speaker: Speaker, store: BrowserStore, messages: Messages): void {
  const button = onTool('mute', () => {
    set(!speaker.isMuted);
    if (speaker.isMuted) store.write(MUTED_FILE, new Uint8Array(1));
    else store.remove(MUTED_FILE);
    speaker.unlock();
    // Only Safari has an audio session. Whoever hears nothing there will try this button.
    if (!speaker.isMuted && isHandheld() && 'audioSession' in navigator) {
      messages.warn('An iPhone or iPad in silent mode mutes the game too.');
    }
  });
  function set(isMuted: boolean): void {
    speaker.mute(isMuted);
    button.setAttribute('aria-pressed', String(isMuted));
  }
  set(store.read(MUTED_FILE) !== undefined);
}

/** `onChange` comes when the window changes under the player, who may need a moment. */
export function offerFullScreen(onChange: () => void, onRefusal: () => void): void {
  const button = onTool('full-screen', () => {
    if (document.fullscreenElement) void document.exitFullscreen();
    else document.documentElement.requestFullscreen().catch(onRefusal);
  });
  // An iPhone has a full screen only for video.
  button.hidden = !document.fullscreenEnabled;
  document.addEventListener('fullscreenchange', () => {
    button.setAttribute('aria-pressed', String(document.fullscreenElement !== null));
    onChange();
  });
}
