// Opening a new table.

import { ask, patiently } from "../core/ask.js";
import { closeTable, holdSeat } from "../core/seats.js";

/**
 * Goes to the new table. If it is no longer wanted when the answer comes, it is closed again.
 * @param {Routes["tables"]["body"]} wanted
 * @param {AbortSignal} cancelled
 * @param {{ isPlayedOn?: boolean }} [options] whether its game goes on from another
 * @returns {Promise<boolean>} whether it was still wanted
 */
export async function openTable(wanted, cancelled, { isPlayedOn = false } = {}) {
  const { token, address } = await ask("tables", wanted);
  if (cancelled.aborted) {
    await patiently(() => closeTable(token));
    return false;
  }
  holdSeat({ token, address, playedOn: isPlayedOn ? {} : undefined });
  location.hash = address;
  return true;
}
