// Everything that comes from the back end. What the page makes by itself is in `own-types.d.ts`.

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

/** The lines of each comment on the main line, by the number of moves before it. */
type Comments = Record<number, string[] | undefined>;

interface GameList {
  games: { summary: string; record: GameRecord | null; notes: string[]; comments?: Comments }[];
  notes: string[];
  needs_encoding?: boolean;
  /** The parameters that the file's format cannot give. */
  lacks?: string[];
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

/** `StudyCommand` in the `study` crate lists the types, and what each takes. */
type StudyCommand = { type: string } & Record<string, unknown>;

/** The page passes it back whole. */
interface Cursor {
  node: number;
}

/** The numbers of the readable games before and after one of a collection. */
type Neighbours = [number | null, number | null];

interface OpenedStudy {
  /** Its name. */
  study: string;
  /** How many lines its text has after the tree. */
  events: number;
  /** Those who have edited it, and are not at work in another program. */
  authors: string[];
  has_earlier_notes?: boolean;
  /** Another study of the game, and the words that offer it. */
  earlier?: { study: string; text: string } | null;
  /** Null unless its file is a collection. */
  neighbours: Neighbours | null;
  notes: string[];
}

interface OutlineEntry {
  node: number;
  text: string;
  indent: number;
  begins_row: boolean;
  is_current: boolean;
  is_mistake: boolean;
  /** Whether it stands for moves that are left out. */
  is_folded: boolean;
}

interface Review {
  moves: { chance: number | null; better: string | null; comment: string | null }[];
  losing_move: number | null;
  conclusion: string;
  /** Each move's node. */
  nodes: number[];
  /** How many of the moves lie on the way to the cursor. */
  shown: number;
}

interface StudyView {
  events: number;
  cursor: Cursor;
  board: BoardPicture;
  labels: { point: string; text: string }[];
  marks: { point: string; shape: string }[];
  next: { point: string; is_followed: boolean }[];
  comment: string;
  outline: OutlineEntry[];
  move_string: string;
  title: string;
  is_of_file: boolean;
  game: string;
  rules: string;
  names: [string, string] | null;
  place: string;
  standing: string;
  flaw: string | null;
  is_impossible: boolean;
  /** Whether a move can be played. */
  is_open: boolean;
  is_variation: boolean;
  has_moves: boolean;
  /** Back, and on. */
  can_step: [boolean, boolean];
  can_undo: boolean;
  can_redo: boolean;
  better: string | null;
  review: Review | null;
  /** Without an extension. */
  file_name: string;
  /** Why the command was not carried out. */
  refusal: string | null;
  /** Whether the text that was pasted is more than a position for this board. */
  asks_for_opening?: boolean;
  /** What the reader was unsure of in that text. */
  doubts?: string[];
  /** What went wrong in storing it. */
  warning: string | null;
  /** What the browser's copy lacks, if the server does not store the study. */
  copy?: { tree?: string; edits: string; card: string };
}

interface AnalysisLine {
  point: string;
  score: string;
  short_score: string;
  is_lost: boolean;
  is_forced: boolean;
  moves: string[];
  /** Those after the first. */
  rest: string;
  /** The position at the line's end. */
  board: BoardPicture;
}

interface Analysis {
  lines: AnalysisLine[];
  depth: number;
  is_last: boolean;
}

interface Defences {
  moves: [point: string, defence: "holds" | "unsure" | "loses"][];
  summary: string;
  is_last: boolean;
  /** The work so far, which the next request takes up. */
  map: unknown;
}

interface Exploration {
  summary: string;
  notes: string[];
  next: { move: string; games: number; x: number; o: number; draws: number }[];
  /** A stored game has its `record`, and a file's its `number`. It reaches the position `after` so many moves. */
  games: { summary: string; after: number; record?: GameRecord; number?: number }[];
}

interface ListedStudy {
  name: string;
  title: string;
  game: string;
  /** As by `Date.now()`. */
  edited: number;
  board: BoardPicture;
  /** What the server finds the browser's copy by, and how many events that has. The first release kept neither. */
  card?: string;
  events?: number;
}

interface RestoredStudy {
  card: string;
  events: number;
}

/** What a review or a proof has added to the study. */
interface FinishedTask {
  cursor: Cursor;
  message: string;
}

interface Advice {
  threats: string[];
  /** Those that make the threats. */
  stones: string[];
  mistake: string | null;
  line: BoardPicture | null;
}

interface PuzzleView {
  /** To be passed back whole. */
  attempt: object;
  number: number;
  count: number;
  board: BoardPicture;
  /** Whether the board has a refutation or the solution on it. */
  shows_line: boolean;
  names: [string, string];
  title: string;
  rules: string;
  lesson: string | null;
  task: string;
  news: string | null;
  hint: string | null;
  is_solved: boolean;
  progress: string;
  /** A line to add to the progress. */
  to_keep: string | null;
  warning: string | null;
}

interface Sketch {
  caption: string;
  /** `X` and `O` are stones, and `*` is the point in question. */
  rows: string[];
}

interface Guide {
  title: string;
  has_cells: boolean;
  passages: { text: string; sketches: Sketch[] }[];
}

interface Suggestion {
  opponent: string;
  text: string;
  label: string;
}

type RefusalKind = "malformed" | "forbidden" | "not-held" | "contested" | "too-large" | "refused" | "busy" | "failed";

/** By route. */
interface Answers {
  words: Vocabulary;
  history: GameList;
  tables: { token: string; address: string };
  seats: SeatList;
  close: object;
  read: GameList;
  write: Draft;
  view: Picture;
  views: { pictures: (Picture | null)[] };
  rules: Guide;
  coach: Advice;
  /** `table` is what `tables` takes. */
  retry: { table: object; notice: string };
  level: { suggestion: Suggestion | null };
  puzzle: PuzzleView;
  studies: { studies: ListedStudy[]; notes: string[] };
  /** `wanted` names the browser's copy that must be restored first. */
  "study/open": OpenedStudy | { wanted: string };
  "study/restore": RestoredStudy;
  "study/delete": object;
  "study/command": StudyView;
  "study/write": Draft;
  "study/game": { record: GameRecord; after: number; turn: Side; seat: Side };
  "study/file": object;
  "study/stored": object;
  "study/explore": Exploration;
  "study/analyse": Analysis;
  "study/defences": Defences;
  "study/prove": FinishedTask;
  /** Only a first look may be provisional. The page passes its `found` back whole. */
  "study/review": FinishedTask | { provisional: Review; found: unknown };
}
