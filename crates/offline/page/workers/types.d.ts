// The messages of the workers.

/** A module compressed with gzip: its bytes, or those in Base64. */
type Packed = ArrayBuffer | string;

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
