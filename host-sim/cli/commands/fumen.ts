import { RESULT_WRONG_KIND } from '../../../assembly/interface.js';
import { PastTheEnd, replayAsFumen, scenarioAsFumen } from '../../module/fumen/games.js';
import { MAX_REPLAY_BYTES } from '../../module/picomino.js';
import { REPLAY_REFUSALS } from '../../module/refusals.js';
import { fumenScenario } from '../../module/scenario/parse.js';
import { bootAwake } from '../../play/boot.js';
import { aboutFile } from '../../system/about-file.js';
import { print } from '../../system/messages.js';
import { readLimited } from '../../system/read-limited.js';
import { isLink, scenarioInFile } from '../files/scenario-file.js';
import { readModule } from '../package-files.js';
import { Progress } from '../text/progress.js';
import { formatTime } from '../text/time.js';

export interface FumenCommandOptions {
  readonly at?: number;
  readonly link?: boolean;
}

const VIEWER = 'https://fumen.zui.jp/?';

function fumenOf(source: string, atMs: number | undefined): string {
  const module = new WebAssembly.Module(readModule());
  const game = bootAwake(module);
  if (isLink(source)) return scenarioAsFumen(module, fumenScenario(source, game.modes), atMs);

  const bytes = readLimited(source, MAX_REPLAY_BYTES);
  const result = game.playReplay(bytes);
  const isScenario = result === RESULT_WRONG_KIND && !/\.pmr$/i.test(source);
  const scenario = isScenario && scenarioInFile(source, bytes, game.modes);
  return aboutFile(source, () => {
    if (scenario) return scenarioAsFumen(module, scenario, atMs);
    if (result in REPLAY_REFUSALS) throw new Error(REPLAY_REFUSALS[result]);
    const progress = new Progress('Playing the replay');
    const data = replayAsFumen(game, atMs, (share) => progress.set(share));
    progress.end();
    return data;
  });
}

export function fumen(source: string, { at, link }: FumenCommandOptions): void {
  try {
    print((link ? VIEWER : '') + fumenOf(source, at));
  } catch (error) {
    const past = [error, (error as Error).cause].find((each) => each instanceof PastTheEnd);
    throw past ? new Error(`--at is past the end, which is ${formatTime(past.endMs)}`) : error;
  }
}
