// npm's `prepare`. For a git URL npm runs it twice, and the second time there is nothing to do.
import { build, buildLibrary } from './refresh.js';

build();
buildLibrary();
