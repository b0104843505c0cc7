// What the server sends. `src/view.rs`, `src/picture.rs`, `src/files.rs` and `src/games.rs` make it.

type Side = "x" | "o";
/** A game in the native format. The page only passes it back, and reads its clocks. */
type GameRecord = { clock?: { x_ms: number; o_ms: number } };
type Options = [value: string, label: string][];

interface Stone {
  point: string;
  side: Side;
  number: number;
}

interface Picture {
  width: number;
  height: number;
  has_cells: boolean;
  rows_up: boolean;
  stones: Stone[];
  last_move: string | null;
  winning_line: string[];
  forbidden: { point: string; reason: string; lines: string[] }[];
  next_stone: Side;
  turn: Side;
  moves: string[];
  rules: string;
  players: [string, string];
  result: string;
}

/** What the table takes, in the protocol's form. */
interface Command {
  type: string;
  choice?: string;
}

interface Update {
  event: { type: string };
  table: {
    record: GameRecord;
    status: "person" | "thinking" | "hinting" | "stalled" | "over";
    is_person: [boolean, boolean];
    is_present: [boolean, boolean];
    is_yours: [boolean, boolean];
    needs_consent: boolean;
    hint: string | null;
    running: Side | null;
  };
  view: {
    picture: Picture;
    status: string;
    message: string | null;
    offer: string | null;
    offer_to_you: string | null;
    turn: Side;
    can_place: boolean;
    choices: string[];
    /** A resting command is closed now, and may open later in this game. */
    available: { can_place: boolean; open: Command[]; resting: Command[] };
    allows_advice: boolean;
  };
}

interface Links {
  invitation: string | null;
  spectators: string | null;
}

interface Review {
  moves: { chance: number | null; better: string | null; comment: string | null }[];
  losing_move: number | null;
  conclusion: string;
}

/** The lines of each comment on the main line, by the number of moves before it. */
type Comments = Record<number, string[] | undefined>;

interface GameList {
  games: { summary: string; record: GameRecord | null; notes: string[]; comments?: Comments }[];
  notes: string[];
  needs_encoding?: boolean;
}

/** A file, and how the server is to read it. */
interface Upload {
  file: Blob;
  parameters: Record<string, string>;
}

interface OpenedGame {
  record: GameRecord;
  comments: Comments;
  /** A stored game has none. */
  source?: Upload;
}

interface Vocabulary {
  lang: string;
  is_owner: boolean;
  words: Record<string, string>;
  games: Options;
  presets: Record<string, { width: number; k: number; rule: string }>;
  rules: Options;
  opponents: Options;
  default_opponent: string;
  /** By opening. */
  default_games: Record<string, string>;
  clocks: Options;
  openings: Options;
}

/** Everything that the page shows. */
interface State {
  /** The table's latest update, and when it came. */
  live: (Update & { at: number }) | null;
  links: Links | null;
  isConnected: boolean;
  /** A file or a stored game, shown in place of the table. */
  opened: (OpenedGame & { picture: Picture }) | null;
  /** An earlier position that the board shows; null follows the game. */
  earlier: Picture | null;
  /** The position that has been asked for, until it comes. */
  sought: { moves: number } | null;
  review: Review | "running" | null;
  /** A tapped point that waits for a second tap. */
  tapped: string | null;
  message: string;
  hasNumbers: boolean;
  isResigning: boolean;
}
