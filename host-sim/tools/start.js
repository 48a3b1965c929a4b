// `npm start` and `make play`: the checkout's own `picomino`, brought up to date.
import { build, install } from './refresh.js';

install();
build();
await import('../../build/cli/picomino.cjs');
