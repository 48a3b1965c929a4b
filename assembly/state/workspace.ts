// Memory that belongs to the match on show. One with a bot has no undo, so the two share it.
// A replay has neither, and keeps its checkpoints here.
import { BOT_BYTES } from '../bot/bot';
import { MOST_SEATS } from './match';

const BOTS_BYTES = <i32>(MOST_SEATS * BOT_BYTES);
/** A replay's survey and four checkpoints. Undo needs less. */
const REPLAY_BYTES = 0x2400;

export const WORKSPACE_BYTES = BOTS_BYTES > REPLAY_BYTES ? BOTS_BYTES : REPLAY_BYTES;
export const WORKSPACE = memory.data(WORKSPACE_BYTES, 8);
