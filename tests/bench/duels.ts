// `make bench-duels`: what a duel costs in bytes, and whether a bad cable ever splits its two ends.
import { assertAgreement, bytesASecond, playBadlyJoined } from '../game/duelling.js';

const MATCHES = 1000;

console.log(
  `Bytes each way at 3 pieces a second: ${Math.round(bytesASecond(30_000))} a second (target: under 600)`,
);

let agreed = 0;
let playedMs = 0;
for (let seed = 1; seed <= MATCHES; seed++) {
  try {
    const pair = playBadlyJoined(seed);
    assertAgreement(pair);
    agreed++;
    playedMs += pair.nowMs;
  } catch (error) {
    console.error(`Seed ${seed}:`, error);
    process.exitCode = 1;
  }
}
console.log(`
Matches of bots with up to 500 ms of delay, 2% of bytes lost or changed, outages and clocks 1% apart,
in which both ends agree and both replays verify: ${agreed} of ${MATCHES} (target: all),
over ${Math.round(playedMs / 3_600_000)} hours of play
`);
