// A table's links, and the player's name.

import { byId, fill, find } from "../board/elements.js";
import { linkField, worksOnlyHere } from "../core/link-field.js";
import { lasting } from "../core/storage.js";
import { word } from "../core/words.js";

/**
 * @param {SeenTable | null} live
 * @param {HTMLElement[]} [buttons] that act on the links
 */
export function drawSharing(live, buttons = []) {
  byId("sharing").hidden = !live?.table.needs_consent;
  if (!live) return;
  const { invitation, spectators } = live.links;
  const invitations = invitation ? [linkField("invitation", word("web-invitation"), invitation)] : [];
  fill(byId("links"), [...invitations, linkField("spectators", word("web-spectators"), spectators)]);
  fill(byId("link-actions"), buttons);
  byId("only-here").hidden = !worksOnlyHere(spectators);
  byId("naming").hidden = !live.table.is_yours.includes(true);
}

/**
 * @param {(name: string) => void} rename
 * @param {AbortSignal} signal
 */
export function watchName(rename, signal) {
  const field = find("name", HTMLInputElement);
  field.value = lasting.get("name") ?? "";
  field.addEventListener("input", () => lasting.set("name", field.value), { signal });
  field.addEventListener("change", () => rename(field.value), { signal });
}
