// The page as the guest of the `picomino host` that served it.
import { Guest, newTicket, newsOf, seatAddress } from '../network/guest.js';
import type { Clock } from '../play/clock.js';
import type { Notices } from '../play/notices.js';

/** It is kept with the tab's history, so a tab that the phone has unloaded still has its seat. */
function ticketOfTab(): string {
  const { ticket = newTicket() } = (history.state ?? {}) as { ticket?: string };
  history.replaceState({ ticket }, '');
  return ticket;
}

export function visitHost(clock: Clock, notices: Notices): Guest {
  // Another tab is another guest: the match can go on only in this one.
  const ticket = ticketOfTab();
  const address = seatAddress(location.href, { ticket, device: ticket });
  const guest = new Guest(() => new WebSocket(address), clock);
  guest.onStanding = (standing) => notices.setStatus(newsOf(standing));
  addEventListener('pagehide', ({ persisted }) => persisted || void guest.close());
  return guest;
}
