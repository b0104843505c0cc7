// The messages of the clerk's worker.

type ToClerk =
  | { type: "ask"; number: number; route: string; query: string; body: Blob | string }
  | { type: "finish"; number: number; found: string | undefined }
  | { type: "cancel"; number: number };

/** What became of the changes that were unsaved. */
type Saving = "stored" | "none" | "refused";

interface FromClerk {
  /** JSON. */
  text: string;
  saving: Saving;
}
