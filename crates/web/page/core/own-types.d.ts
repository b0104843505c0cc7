// What the page makes and keeps by itself, where several modules share it.

type Options = [value: string, label: string][];
/** As much as a small drawing needs. */
type BoardSketch = Pick<BoardPicture, "width" | "height" | "has_cells" | "rows_up" | "stones"> & Partial<Pick<BoardPicture, "forbidden">>;
type ShownGame = { record: GameRecord; picture: Picture };
type Neighbours = NonNullable<OpenedStudy["neighbours"]>;
/** The first release kept neither a card nor a count of events. */
type CopiedStudy = ListedStudy & Partial<RestoredStudy>;

/** `at` is when it came, by `Date.now()`. */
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
  /** Present if the table's first game is played on from another. It has that game's id, once the game has been seen. */
  playedOn?: { game?: string };
}

/** A file, and how the server is to read it. */
interface Upload {
  id: string;
  file: Blob;
  parameters: Record<string, string>;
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

type Step = "first" | "back" | "forward" | "last" | "up" | "down";

/** What a study is opened from. */
interface StudyOrigin {
  request: StudySource;
  /** The file that it is from. */
  upload?: Upload;
  neighbours?: Neighbours | null;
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

/** What follows `study/` in a route. */
type StudyRoute<Route = keyof Routes> = Route extends `study/${infer Rest}` ? Rest : never;
type StudyBody<Route extends StudyRoute> = Routes[`study/${Route}`]["body"];
/** What a tab's link does not add by itself. */
type StudyOrder<Route extends StudyRoute> = Omit<StudyBody<Route>, keyof Place> & Pick<Place, "cursor">;
