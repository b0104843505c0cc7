// What the server sends, which the files of `src/` make, and what the page keeps.

type Side = "x" | "o";
type Options = [value: string, label: string][];

/** A game in the native format. The page passes it back whole. */
interface GameRecord {
  rules: { width: number; height: number; k: number; rule: string };
  moves: string[];
  result: { winner: Side | null; reason: string } | null;
  date?: string | null;
  players?: Partial<Record<Side, { name?: string }>>;
  clock?: { x_ms: number; o_ms: number };
  opening?: { rule: string };
}

interface Stone {
  point: string;
  side: Side;
  number: number;
}

/** As much as a small drawing needs. */
interface BoardSketch {
  width: number;
  height: number;
  has_cells: boolean;
  rows_up: boolean;
  stones: Stone[];
}

interface BoardPicture extends BoardSketch {
  k: number;
  rule: string;
  side_names: [string, string];
  last_move: string | null;
  winning_line: string[];
  forbidden: { point: string; reason: string; lines: string[] }[];
  /** Where the opening does not let the next stone go. */
  barred: string[];
  /** The fifth moves on offer. */
  offers: string[];
  named_opening: string | null;
  next_stone: Side;
}

interface Picture extends BoardPicture {
  turn: Side;
  moves: string[];
  rules: string;
  opening: string;
  game: string;
  /** As the terminals call them. The page shows `names`. */
  players: [string, string];
  names: [string, string];
  result: string;
  can_go_on: boolean;
  /** Without an extension. */
  file_name: string;
}

/** What the table takes, in the protocol's form. */
interface Command {
  type: string;
  choice?: string;
  count?: number;
  point?: string;
}

interface Snapshot {
  record: GameRecord;
  status: "person" | "thinking" | "hinting" | "stalled" | "over";
  is_person: [boolean, boolean];
  is_present: [boolean, boolean];
  is_yours: [boolean, boolean];
  needs_consent: boolean;
  hint: string | null;
  running: Side | null;
}

interface TableView {
  picture: Picture;
  status: string;
  /** What to say of the update's event. */
  message: string | null;
  /** How sides were taken or changed, until the receiver's next move. */
  sides: string | null;
  offer: string | null;
  offer_to_you: string | null;
  turn: Side;
  is_your_turn: boolean;
  is_choosing: boolean;
  can_place: boolean;
  choices: string[];
  /** A resting command is closed now, and may open later in this game. */
  available: { can_place: boolean; open: Command[]; resting: Command[] };
  allows_advice: boolean;
  side_against_computer: Side | null;
  /** The side with which the receiver has lost, and may try again. */
  side_to_retry: Side | null;
}

interface Update {
  type: "update";
  event: { type: string; link?: string | null };
  is_answer: boolean;
  table: Snapshot;
  view: TableView;
}

interface Links {
  invitation: string | null;
  spectators: string;
}

type HostMessage =
  | Update
  | { type: "welcome"; token: string; links: Links }
  | { type: "error"; code: string }
  | { type: "pong" };

interface Seat {
  token: string;
  /** The spectators' token, which follows `#` in the table's address. */
  address: string;
  links: Links;
  can_close: boolean;
  /** Stands for a table where nothing goes on. While it is sent back, the seat is left out of the answer. */
  stamp: string | null;
  table: Snapshot;
  view: TableView;
}

interface SeatList {
  seats: Seat[];
  gone: string[];
  linked: string | null;
}

/** `at` is when it came, by `performance.now()`. */
type SeenSeat = Seat & { at: number };
type SeenTable = Pick<SeenSeat, "table" | "view" | "links" | "at">;

/** What the browser stores of a seat. */
interface HeldSeat {
  token: string;
  address?: string;
  stamp?: string | null;
  /** The id of the table's latest game. */
  game?: string;
  /** Since when the server has not known the seat, by `Date.now()`. */
  goneSince?: number;
}

/** The lines of each comment on the main line, by the number of moves before it. */
type Comments = Record<number, string[] | undefined>;

interface GameList {
  games: { summary: string; record: GameRecord | null; notes: string[]; comments?: Comments }[];
  notes: string[];
  needs_encoding?: boolean;
  /** The parameters that the file's format cannot give. */
  lacks?: string[];
}

/** A file, and how the server is to read it. */
interface Upload {
  id: string;
  file: Blob;
  parameters: Record<string, string>;
}

/** A file to download, and what it does not hold. */
interface Draft {
  text?: string;
  base64?: string;
  notes: string[];
}

interface ShownGame {
  record: GameRecord;
  picture: Picture;
}

interface Vocabulary {
  lang: string;
  is_owner: boolean;
  /** Given to a browser on the server's machine that has come by the local network's address. */
  own_url: string | null;
  most_file_bytes: number;
  words: Record<string, string>;
  /** Those that differ where the sides are X and O. */
  small_board_words: Record<string, string | undefined>;
  /** By a field of the form for a new game, and then by its value. */
  meanings: Record<string, Record<string, string | undefined>>;
  games: Options;
  presets: Record<string, { width: number; height: number; k: number; rule: string }>;
  rules: Options;
  opponents: Options;
  first_opponent: string;
  /** By opening. */
  default_games: Record<string, string>;
  clocks: Options;
  openings: Options;
  /** The names of the rules and openings that the server knows, and so draws for the page. */
  understood: string[];
  /** By opening. */
  least_k: Record<string, number | undefined>;
}

/** The fields of the form for a new game. */
interface Choices {
  game: string;
  size: string;
  k: string;
  rule: string;
  opponent: string;
  starter: string;
  clock: string;
  opening: string;
  isBoardChosen: boolean;
}
