// The installed command. Play starts sooner without the other commands, which are bundled apart.
import { play } from './cli/commands/play.js';
import { quickPlayOptions } from './cli/quick-options.js';
import { refuse } from './system/messages.js';

const options = quickPlayOptions(process.argv.slice(2));
if (options) play(options).catch(refuse);
else void import('./cli.js');
