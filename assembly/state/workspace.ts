// Memory that belongs to the match on show. One with a bot has no undo, so the two share it.
// A replay has neither, and keeps its checkpoints here.
import { BOT_BYTES } from '../bot/bot';
import { MOST_SEATS } from './match';

const BOTS_BYTES = <i32>(MOST_SEATS * BOT_BYTES);
const HISTORY_BYTES = 0x1600;

export const WORKSPACE_BYTES = BOTS_BYTES > HISTORY_BYTES ? BOTS_BYTES : HISTORY_BYTES;
export const WORKSPACE = memory.data(WORKSPACE_BYTES, 8);
