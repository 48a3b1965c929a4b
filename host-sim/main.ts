// The installed command. Plain `picomino` has no options to parse, and starts sooner without the
// parser and the other commands, which are bundled apart.
import { refuse } from './cli/text/messages.js';

if (process.argv.length > 2) {
  void import('./cli.js');
} else {
  import('./cli/commands/play.js')
    .then(({ play }) => play({ view: 'auto', colour: 'auto' }))
    .catch(refuse);
}
