import { createHash } from 'node:crypto';
import { hostname } from 'node:os';
import { WebSocket } from 'ws';
import { Guest, type Standing, newTicket, newsOf, seatAddress } from '../../network/guest.js';
import { MOST_MESSAGE_BYTES, SILENCE_MS } from '../../network/terms.js';
import { dataFolder } from '../../system/data-folder.js';
import { causeOf, safeLine } from '../../system/messages.js';
import { NODE_CLOCK } from '../../terminal/node-clock.js';
import type { ViewOptions } from '../../terminal/view/view.js';
import { playDuel, requireDuelTerminal } from '../play-duel.js';

/** A link that was typed may lack its "http://", and one from a chat may end in punctuation. */
function linkIn(text: string): string {
  const bare = text.trim().replace(/^<|[.,;!)>]+$/g, '');
  const link = bare.includes('://') ? bare : `http://${bare}`;
  if (/^https?:\/\/[^/]+\/\w/i.test(link) && URL.canParse(link)) return link;
  throw new Error(`"${safeLine(text)}" is not the whole link that \`picomino host\` shows`);
}

/** The same each time that this player joins this host, with nothing stored. */
function deviceAt(link: string): string {
  return createHash('sha256').update(`${link} ${hostname()} ${dataFolder()}`).digest('hex');
}

export async function join(text: string, options: ViewOptions): Promise<void> {
  const link = linkIn(text);
  requireDuelTerminal();
  const address = seatAddress(link, { ticket: newTicket(), device: deviceAt(link) });
  let trouble = 'it does not answer';
  const connect = (): WebSocket => {
    const limits = { maxPayload: MOST_MESSAGE_BYTES, handshakeTimeout: SILENCE_MS };
    return new WebSocket(address, { ...limits, perMessageDeflate: false }).on('error', (error) => {
      const isWrongLink = error.message.startsWith('Unexpected server response');
      trouble = isWrongLink ? 'the link is wrong, or from an earlier start' : causeOf(error);
    });
  };
  const guest = new Guest(connect, NODE_CLOCK);

  const first = await new Promise<Standing>((resolve) => (guest.onStanding = resolve));
  if (first.is !== 'seated') {
    await guest.close();
    throw new Error(
      `cannot join ${new URL(link).host}: ${first.is === 'ended' ? first.why : trouble}`,
    );
  }
  const { notices } = playDuel(guest, options);
  guest.onStanding = (standing) => notices.setStatus(newsOf(standing));
}
