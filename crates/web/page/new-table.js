// Opening a new table.

import { closeTable, holdSeat } from "./seats.js";
import { ask, patiently } from "./server.js";

/**
 * Goes to the new table. If it is no longer wanted when the answer comes, it is closed again.
 * @param {object} wanted as `/api/tables` takes it
 * @param {AbortSignal} cancelled
 * @returns {Promise<boolean>} whether it was still wanted
 */
export async function openTable(wanted, cancelled) {
  /** @type {{ token: string, address: string }} */
  const { token, address } = await ask("tables", wanted);
  if (cancelled.aborted) {
    await patiently(() => closeTable(token));
    return false;
  }
  holdSeat({ token, address });
  location.hash = address;
  return true;
}
