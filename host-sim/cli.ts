// The `picomino` command. Each action imports its code when it runs, so that none slows the others.
import { Command, Option } from 'commander';
import { GRADE_COUNT } from '../assembly/interface.js';
import manifest from '../package.json' with { type: 'json' };
import type { CartOptions } from './cli/commands/cart.js';
import type { DoctorOptions } from './cli/commands/doctor.js';
import type { EmulateOptions } from './cli/commands/emulate.js';
import type { FlashOptions } from './cli/commands/flash.js';
import type { FumenCommandOptions } from './cli/commands/fumen.js';
import { chipOption, withBoardOptions } from './cli/commands/board-options.js';
import {
  decimal,
  gradeOrCommand,
  timeMs,
  moduleOption,
  wholeNumber,
  withPlayOptions,
  withViewOptions,
} from './cli/commands/options.js';
import type { HostOptions } from './cli/commands/host.js';
import type { MatchOptions } from './cli/commands/match.js';
import type { PlayOptions } from './cli/open-game.js';
import type { ReplayOptions } from './cli/commands/replay.js';
import type { Uf2Options } from './cli/commands/uf2.js';
import type { SyncOptions } from './cli/commands/sync.js';
import type { WebOptions } from './cli/commands/web.js';
import { MAX_SEED } from './module/records.js';
import { ENGINE_NAMES } from './pico/engines.js';
import { EXIT_REFUSED, refuse, safeText } from './system/messages.js';
import type { ViewOptions } from './terminal/view/view.js';

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

const program = new Command('picomino')
  .description('A falling-block game for the terminal and the Raspberry Pi Pico.')
  .version(manifest.version)
  .helpCommand(true)
  .enablePositionalOptions()
  .configureOutput({ outputError: (text, write) => write(safeText(text)) })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_REFUSED));

withPlayOptions(program)
  .addOption(moduleOption())
  .addHelpText(
    'after',
    examples(
      'picomino',
      'picomino --mode sprint --seed 7',
      'picomino --opponent 3',
      'picomino --scenario spin-triple.txt',
    ),
  )
  .action(async (options: PlayOptions) => {
    const [word] = program.args;
    if (word !== undefined) throw new Error(`there is no command "${word}"; see picomino --help`);
    await (await import('./cli/commands/play.js')).play(options);
  });

withViewOptions(program.command('replay'))
  .description('watch, check or export a finished game')
  .argument('[file]', 'a .pmr file, or a name from --list (default: the last game)')
  .option('--list', 'list the games that are kept')
  .option('--verify', 'print the result that the inputs give, as JSON; exit 1 if it differs')
  .option('--gif <file>', 'write an animation')
  .option('--png <file>', 'write one picture')
  .option('--wav <file>', 'write the effects and the music')
  .option('--from <time>', 'where watching, animation or sound begins: seconds or m:ss', timeMs)
  .option('--to <time>', 'where the animation or the sound ends', timeMs)
  .option('--speed <times>', 'how fast the animation plays (default: 1)', decimal(0.1, 100))
  .option('--at <time>', 'the moment in the picture (default: the end)', timeMs)
  .option(
    '--scale <times>',
    'enlargement of the 240x240 screen in both (default: 2)',
    wholeNumber(1, 8),
  )
  .addHelpText(
    'after',
    examples(
      'picomino replay',
      'picomino replay --list',
      'picomino replay game.pmr --verify',
      'picomino replay game.pmr --gif best.gif --from 1:10 --to 1:30',
    ),
  )
  .action(
    async (
      file: string | undefined,
      options: ReplayOptions & { list?: boolean },
      command: Command,
    ) => {
      if (!options.list) return (await import('./cli/commands/replay.js')).replay(file, options);
      const given = Object.keys(options).filter(
        (name) => command.getOptionValueSource(name) === 'cli',
      );
      if (file !== undefined || given.length > 1)
        throw new Error('--list takes no file and no other option');
      (await import('./cli/commands/replay-list.js')).listReplays();
    },
  );

program
  .command('keys')
  .description('list the keys, or change them')
  .argument(
    '[choice...]',
    'arrows, wasd or vim; or ACTION=KEY,KEY, which takes those keys from any other',
  )
  .addHelpText(
    'after',
    '\nActions: left, right, down, drop, cw, ccw, half, hold, undo, pause, restart, screenshot, quit\n' +
      examples('picomino keys', 'picomino keys wasd', 'picomino keys arrows hold=shift,c drop=up'),
  )
  .action(async (choices: string[]) => {
    (await import('./cli/commands/keys.js')).keys(choices);
  });

program
  .command('scores')
  .description('list the best games')
  .argument('[mode]', 'only this mode')
  .option('--json', 'print one JSON object, with a list for each mode')
  .addHelpText('after', examples('picomino scores', 'picomino scores sprint --json'))
  .action(async (mode: string | undefined, options: { json?: boolean }) => {
    (await import('./cli/commands/scores.js')).scores(mode, options);
  });

program
  .command('stats')
  .description('show your history and progress, from the replays that are kept')
  .argument('[mode]', "list this mode's games, with a chart")
  .option('--json', 'print one JSON object, with a list of games for each mode')
  .addHelpText(
    'after',
    examples('picomino stats', 'picomino stats sprint', 'picomino stats --json'),
  )
  .action(async (mode: string | undefined, options: { json?: boolean }) => {
    (await import('./cli/commands/stats.js')).stats(mode, options);
  });

program
  .command('sync')
  .description("back up a Pico's save over USB, merge best scores, and fetch its replays")
  .option('--port <path>', "the Pico's serial port (default: look for it)")
  .option('--restore <file>', 'put a backup on the Pico, in place of its save')
  .addHelpText(
    'after',
    examples(
      'picomino sync',
      'picomino sync --port /dev/ttyACM0',
      'picomino sync --restore old.sav',
    ),
  )
  .action(async (options: SyncOptions) => {
    await (await import('./cli/commands/sync.js')).sync(options);
  });

program
  .command('doctor')
  .description('ask a Pico how it is, and print a report to paste into an issue')
  .option('--port <path>', "the Pico's serial port (default: look for it)")
  .addHelpText('after', examples('picomino doctor', 'picomino doctor --port /dev/ttyACM0'))
  .action(async (options: DoctorOptions) => {
    await (await import('./cli/commands/doctor.js')).doctor(options);
  });

withViewOptions(program.command('host'))
  .description('duel over your network: show a link, which the guest opens in any browser')
  .option('--listen <address:port>', "where to listen (default: this computer's local address)")
  .addHelpText('after', examples('picomino host', 'picomino host --listen 192.168.1.5:8000'))
  .action(async (options: HostOptions) => {
    await (await import('./cli/commands/host.js')).host(options);
  });

withViewOptions(program.command('join'))
  .description('duel in this terminal as the guest of a `picomino host`')
  .argument('<link>', 'the link that the host shows')
  .addHelpText('after', examples('picomino join http://192.168.1.5:7240/k3xw9qfm2hzt7bdn'))
  .action(async (link: string, options: ViewOptions) => {
    await (await import('./cli/commands/join.js')).join(link, options);
  });

withViewOptions(program.command('link'))
  .description('duel over USB: one Pico against this terminal, or two Picos against each other')
  .argument('[port...]', "one or two Picos' serial ports (default: look for them)")
  .addHelpText('after', examples('picomino link', 'picomino link /dev/ttyACM0 /dev/ttyACM1'))
  .action(async (ports: string[], options: ViewOptions) => {
    await (await import('./cli/commands/link.js')).link(ports, options);
  });

withViewOptions(program.command('emulate'))
  .description('play real firmware on an emulated Pico, with its serial output and faults')
  .argument('[uf2...]', 'the firmware, then any file to copy over it, such as a cart')
  .option('--flash <file>', 'keep the flash, and so the saves, in this file between runs')
  .option('--wiring <name>', 'a stock board, or "declared" (default: the board that the UF2 names)')
  .option('--usb <path>', 'offer its USB port here, for the --port of sync, doctor and link')
  .addHelpText(
    'after',
    examples(
      'picomino emulate game.uf2',
      'picomino emulate game.uf2 --flash pico.bin --usb /tmp/pico',
    ),
  )
  .action(async (files: string[], options: EmulateOptions) => {
    await (await import('./cli/commands/emulate.js')).emulate(files, options);
  });

program
  .command('run')
  .description('play scenario files and print each result as a line of JSON')
  .argument('<file...>', 'scenario files, or fumen strings or links')
  .addOption(moduleOption())
  .addHelpText('after', examples('picomino run spin-triple.txt'))
  .action(async (files: string[], options: { module?: string }) => {
    process.exitCode = (await import('./cli/commands/run.js')).run(files, options);
  });

program
  .command('match')
  .description(
    'play two bots against each other at an equal pace, and print wins and rates as JSON',
  )
  .argument('<a>', `a grade from 1 to ${GRADE_COUNT}, or the command of a TBP bot`, gradeOrCommand)
  .argument('<b>', 'the same', gradeOrCommand)
  .option('--games <number>', 'how many rounds to play', wholeNumber(1, 1_000_000), 10)
  .option('--seed <number>', 'of the first game (default: any)', wholeNumber(0, MAX_SEED))
  .option('--pace <number>', 'pieces a second', decimal(0.5, 3), 2)
  .option('--think <ms>', 'time that a TBP bot gets for each move', wholeNumber(0, 60_000), 0)
  .option('--timeout <seconds>', 'how long an answer may take', decimal(0.1, 3600), 5)
  .addHelpText(
    'after',
    examples('picomino match 7 6 --games 100', "picomino match 7 './cold-clear-2' --think 100"),
  )
  .action(async (a: number | string, b: number | string, options: MatchOptions) => {
    await (await import('./cli/commands/match.js')).match([a, b], options);
  });

program
  .command('bot')
  .description('be a bot for another game, speaking TBP on standard input and output')
  .option('--grade <number>', 'how well it plays', wholeNumber(1, GRADE_COUNT), GRADE_COUNT)
  .addHelpText('after', examples("picomino match 'picomino bot --grade 5' 4"))
  .action(async (options: { grade: number }) => {
    await (await import('./cli/commands/bot.js')).bot(options);
  });

program
  .command('fumen')
  .description('print a scenario or a replay as a fumen string, a page for each piece')
  .argument('<file>', 'a scenario file or a .pmr file')
  .option('--at <time>', 'one page, of the position at this moment: seconds or m:ss', timeMs)
  .option('--link', 'print it as a link to a viewer')
  .addHelpText(
    'after',
    examples('picomino fumen game.pmr --link', 'picomino fumen game.pmr --at 1:30'),
  )
  .action(async (file: string, options: FumenCommandOptions) => {
    (await import('./cli/commands/fumen.js')).fumen(file, options);
  });

program
  .command('web')
  .description('write the game as one page for a browser, with sound, touch and gamepads')
  .option('-o, --output <file>', 'the page to write (default: picomino.html, which is then opened)')
  .addOption(
    new Option(
      '--site <folder>',
      'write a site, which a phone can keep for playing offline',
    ).conflicts('output'),
  )
  .addOption(moduleOption())
  .option('--pico-link', "link to a release's put-it-on-a-pico.html, which is to lie beside it")
  .addHelpText('after', examples('picomino web', 'picomino web --site public'))
  .action(async (options: WebOptions) => {
    await (await import('./cli/commands/web.js')).web(options);
  });

program
  .command('cart')
  .description('pack a module into a small UF2 that replaces only the game on a Pico')
  .argument('[wasm]', 'the module (default: the game as last built)')
  .option('-o, --output <file>', 'the UF2 to write', 'picomino-cart.uf2')
  .option('--game-id <id>', 'whose saves it uses; the stock game is "picomino"', 'custom')
  .addOption(chipOption('both'))
  .addHelpText(
    'after',
    examples('picomino cart', 'picomino cart mine.wasm --game-id mine -o mine.uf2'),
  )
  .action(async (file: string | undefined, options: CartOptions) => {
    (await import('./cli/commands/cart.js')).cart(file, options);
  });

program
  .command('boards')
  .description('list the boards that come with Picomino, or print the header of one')
  .argument('[name]', 'the board whose header to print')
  .addHelpText('after', examples('picomino boards', 'picomino boards custom > mine.h'))
  .action(async (name: string | undefined) => {
    (await import('./cli/commands/boards.js')).boards(name);
  });

withBoardOptions(program.command('uf2'))
  .description('make the UF2 that puts Picomino on a board, with no C tools')
  .addOption(chipOption())
  .addOption(
    new Option('--engine <name>', 'our port of wasm3, or the unmodified one')
      .choices(ENGINE_NAMES)
      .default('port'),
  )
  .option('-o, --output <file>', 'the UF2 to write (default: picomino-BOARD.uf2)')
  .addOption(moduleOption())
  .option('--game-id <id>', 'whose saves it uses (default: "picomino", or "custom" with --module)')
  .addHelpText(
    'after',
    examples('picomino uf2 -o game.uf2', 'picomino uf2 --board mine.h --chip rp2350 -o mine.uf2'),
  )
  .action(async (options: Uf2Options) => {
    (await import('./cli/commands/uf2.js')).uf2(options);
  });

withBoardOptions(program.command('flash'))
  .description("wait for a Pico's drive and copy the game, or any UF2, to it")
  .argument('[uf2]', 'firmware or a cart (default: Picomino, for the chip that is plugged in)')
  .option('--drive <folder>', 'where the drive is or will be (default: look for it)')
  .option('--wait <seconds>', 'how long to wait for the drive', wholeNumber(0, 86400), 120)
  .addHelpText(
    'after',
    examples('picomino flash', 'picomino flash --board mine.h', 'picomino flash picomino-cart.uf2'),
  )
  .action(async (file: string | undefined, options: FlashOptions) => {
    await (await import('./cli/commands/flash.js')).flash(file, options);
  });

// Last, so that the commands do not inherit it: a stray word gets a better message than a count.
program.allowExcessArguments();

program.hook('preSubcommand', (_, command) => {
  const isGiven = (option: Option): boolean =>
    program.getOptionValueSource(option.attributeName()) === 'cli';
  if (program.options.some(isGiven)) throw new Error(`options go after "${command.name()}"`);
});

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  if (!process.stdout.isTTY) refuse(error);
});

program.parseAsync().catch(refuse);
