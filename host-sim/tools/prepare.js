// npm's `prepare`. For a git URL npm runs it twice, and the second time there is nothing to do.
import { build } from './refresh.js';

build();
