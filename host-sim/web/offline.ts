// What lets a phone keep the page on its home screen. cli/site.ts writes these files.
import { make } from './dom.js';
import type { Messages } from './messages.js';

export const SITE_FILES = {
  page: 'index.html',
  manifest: 'manifest.webmanifest',
  icon: 'icon.png',
  worker: 'offline.js',
};

/** Opened as a file, the page asks for none of them. */
export function offerOffline(messages: Messages): void {
  if (!location.protocol.startsWith('http')) return;
  const links = { manifest: SITE_FILES.manifest, 'apple-touch-icon': SITE_FILES.icon };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(Object.assign(make('link'), { rel, href }));
  }
  // A browser has none for plain HTTP, nor in some private windows.
  if (!('serviceWorker' in navigator)) return;
  navigator.serviceWorker
    .register(SITE_FILES.worker)
    .catch(() => messages.mention('This browser will not keep the page for playing offline.'));
}
