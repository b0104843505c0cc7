// What the study board sends and gets, which the files of `src/studies` make, and what it keeps.

type Step = "first" | "back" | "forward" | "last" | "up" | "down";

/** `StudyCommand` in the `study` crate lists the types, and what each takes. */
type StudyCommand = { type: string } & Record<string, unknown>;

/** The page passes it back whole. */
interface Cursor {
  node: number;
}

/** The numbers of the readable games before and after one of a collection. */
type Neighbours = [number | null, number | null];

/** What a study is opened from. */
interface StudyOrigin {
  request: { record: GameRecord } | { collection: string; number: number } | { game: string; seed: string } | { study: string };
  /** The file that it is from. */
  upload?: Upload;
  neighbours?: Neighbours | null;
}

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

/** The page adds `round`. */
interface Analysis {
  lines: AnalysisLine[];
  depth: number;
  is_last: boolean;
  round: number;
}

interface Defences {
  moves: [point: string, defence: "holds" | "unsure" | "loses"][];
  summary: string;
  is_last: boolean;
  /** The work so far, which the next request takes up. */
  map: unknown;
}

type Signs = Pick<StudyView, "labels" | "marks" | "next"> & { chances: AnalysisLine[]; defences: Defences["moves"] };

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

interface StudyCopy {
  /** The study's name. */
  id: string;
  /** The two parts of its text. */
  tree: string;
  edits: string;
  events: number;
  /** Whether the browser had no room for it, so that only this tab has it. */
  isUnkept?: boolean;
}

/** What a tab showed at an address, or is to show there. */
interface StudyWishes {
  study?: string;
  cursor?: Cursor;
  /** How many moves of the main line to show. */
  after?: number;
  tool?: string;
  isReviewing?: boolean;
  /** Whether to begin a new study of the game, whatever studies it has. */
  isAfresh?: boolean;
  /** The address of the table that it has come from. */
  table?: string;
}
