import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import * as abi from '../../../assembly/interface.js';
import { type BootOptions, MAX_REPLAY_BYTES, type Picomino } from '../../module/picomino.js';
import { REPLAY_REFUSALS } from '../../module/refusals.js';
import { bootAwake } from '../../play/boot.js';
import { DataKeeper } from '../../play/data-keeper.js';
import { Notices } from '../../play/notices.js';
import { PlayableReplay } from '../../play/playable-replay.js';
import { REPLAY_FOLDER, keptReplays } from '../../play/replay-files.js';
import { aboutFile } from '../../system/about-file.js';
import { FolderStore } from '../../system/folder-store.js';
import { EXIT_CHECK_FAILED, print, printError, safeLine } from '../../system/messages.js';
import { readLimited } from '../../system/read-limited.js';
import { playInTerminal } from '../../terminal/lifetime.js';
import { NODE_CLOCK } from '../../terminal/node-clock.js';
import { requireTerminal } from '../../terminal/terminal.js';
import type { ViewOptions } from '../../terminal/view/view.js';
import { endingOf, playOut } from '../history/games.js';
import { readModule } from '../package-files.js';
import { LISTENER } from '../sound/record.js';
import { formatTime } from '../text/time.js';
import {
  type ExportOptions,
  checkOutputs,
  exportGif,
  exportPng,
  exportWav,
} from './replay-export.js';

export interface ReplayOptions extends ViewOptions, ExportOptions {
  readonly verify?: boolean;
}

function lastGamePath(): string {
  const store = new FolderStore();
  const folder = store.placeOf(REPLAY_FOLDER);
  const [name] = aboutFile(folder, () => keptReplays(store));
  if (name === undefined) throw new Error(`no finished game is in ${folder} yet`);
  return store.placeOf(name);
}

/** A name that is no file here may be one that `--list` has shown. */
function pathOf(file: string): string {
  const kept = new FolderStore().placeOf(`${REPLAY_FOLDER}/${file}`);
  return file !== '' && file === basename(file) && !existsSync(file) && existsSync(kept)
    ? kept
    : file;
}

function checkOptions(options: ReplayOptions, lengthMs: number): void {
  const needs = { to: ['gif', 'wav'], speed: ['gif'], at: ['png'], scale: ['gif', 'png'] };
  for (const [option, needed] of Object.entries(needs)) {
    if (option in options && !needed.some((name) => name in options)) {
      throw new Error(`--${option} needs --${needed.join(' or --')}`);
    }
  }
  const hasLength = 'gif' in options || 'wav' in options;
  if ('from' in options && !hasLength && ('png' in options || options.verify)) {
    throw new Error(
      '--from is for watching and for --gif or --wav; --at chooses the moment for --png',
    );
  }
  const { from = 0, to = Infinity } = options;
  if (from > lengthMs) throw new Error(`--from is past the end, which is ${formatTime(lengthMs)}`);
  if (to <= from) throw new Error('--to must be later than --from');
}

/** Returns the exit code. */
function verify(game: Picomino, file: string): number {
  const result = playOut(game);
  const { mode, seed, score, lines, level, pieces, timeMs, verdict } = result;
  const ending = endingOf(result);
  const verified = verdict === 'same';
  print(
    JSON.stringify({ file, mode, seed, score, lines, level, pieces, timeMs, ending, verified }),
  );
  if (!verified) printError(`${safeLine(file)}: the inputs do not give the recorded result`);
  return verified ? 0 : EXIT_CHECK_FAILED;
}

export function replay(file: string | undefined, options: ReplayOptions): void {
  const path = file === undefined ? lastGamePath() : pathOf(file);
  const bytes = readLimited(path, MAX_REPLAY_BYTES);
  const wasm = new WebAssembly.Module(readModule());
  const open = (boot: BootOptions = {}): Picomino => {
    const game = bootAwake(wasm, { ...boot, entropy: 0 });
    const refusal = REPLAY_REFUSALS[game.playReplay(bytes)];
    if (refusal) throw new Error(`${safeLine(path)}: ${refusal}`);
    return game;
  };
  checkOptions(options, open().report().replayMs);
  checkOutputs(path, options);

  const { gif, png, wav } = options;
  if (options.verify) process.exitCode = verify(open(), path);
  if (png !== undefined) exportPng(open(), png, options);
  if (gif !== undefined) exportGif(open(), gif, options);
  if (wav !== undefined) exportWav(open({ host: LISTENER }), wav, options);
  if (options.verify || [png, gif, wav].some((output) => output !== undefined)) return;

  requireTerminal('--verify, --gif, --png and --wav need none.');
  const notices = new Notices();
  const keeper = new DataKeeper(wasm, { store: new FolderStore(), clock: NODE_CLOCK, notices });
  const game = keeper.boot();
  keeper.begin(game);
  game.playReplay(bytes);
  game.command(abi.COMMAND_SEEK, options.from ?? 0);
  playInTerminal({ playable: new PlayableReplay(game, keeper), notices, options });
}
