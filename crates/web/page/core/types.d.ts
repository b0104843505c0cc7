// What the page and the back end say to each other, beside the types that `.ci/page` generates from the Rust ones.

// The published crates do not depend on the generator, so their types are declared here.
type Point = string;
type Side = "x" | "o";
type Rule = string;
type Rules = { width: number; height: number; k: number; rule: Rule };
type Swap2Choice = "take-x" | "take-o" | "add-two";
type NodeId = number;
type Shape = "circle" | "cross" | "square" | "triangle";
type Label = { point: Point; text: string };
type Mark = { point: Point; shape: Shape };

/** A game in the native format. The page passes it back whole. */
interface GameRecord {
  rules: Rules;
  moves: string[];
  result: { winner: Side | null; reason: string } | null;
  date?: string | null;
  players?: Partial<Record<Side, { name?: string; kind?: string }>>;
  clock?: { x_ms: number; o_ms: number };
  opening?: { rule: string };
}

/** The page does not look into it, and at most passes it back. */
type Opaque = object;

type Update = Extract<FromHost, { type: "update" }>;
/** The types of those commands that take nothing more. */
type Bare<Command> = Command extends { type: infer Type } ? ({ type: Type } extends Command ? Type : never) : never;
type RefusalKind = "malformed" | "forbidden" | "not-held" | "contested" | "too-large" | "refused" | "busy" | "failed";

interface Routes {
  words: { body: undefined; answer: Welcome };
  history: { body: undefined; answer: GameList };
  tables: { body: NewTable & Leaving; answer: OpenedTable };
  seats: { body: Held; answer: Seats };
  close: { body: OwnSeat; answer: Done };
  pass: { body: OwnSeat; answer: PassLink };
  parcel: { body: Blob; answer: HeldParcel };
  read: { body: Blob; answer: FileContents };
  write: { body: GameRecord; answer: Download };
  link: { body: GameRecord; answer: GameLink };
  backup: { body: undefined; answer: BackupDraft };
  restore: { body: RestoreWish; answer: Restored };
  view: { body: GameRecord; answer: Picture };
  views: { body: GameRecord[]; answer: Pictures };
  rules: { body: undefined; answer: Guide };
  coach: { body: OwnGame; answer: CoachView };
  retry: { body: OwnGame; answer: RetryView };
  level: { body: GameRecord[]; answer: LevelAdvice };
  puzzle: { body: PuzzleWish; answer: PuzzleView };
  studies: { body: undefined; answer: StudyList };
  "study/open": { body: StudySource & Partial<Wishes>; answer: Opened };
  "study/restore": { body: Blob; answer: RestoredStudy };
  "study/delete": { body: Pick<Place, "study">; answer: Done };
  "study/command": { body: StudyWish; answer: StudyAnswer };
  "study/write": { body: Place; answer: Download };
  "study/link": { body: Place; answer: GameLink };
  "study/game": { body: Place; answer: StudyGame };
  "study/file": { body: Blob; answer: Done };
  "study/stored": { body: GameRecord[]; answer: Done };
  "study/explore": { body: ExplorerWish; answer: ExplorerView };
  "study/analyse": { body: Place & Pick<Round, "round">; answer: Analysis };
  "study/defences": { body: Place & Partial<Pick<Round, "map">>; answer: Defences };
  "study/prove": { body: Place; answer: Finding };
  "study/review": { body: Place & Partial<ReviewWish>; answer: Finding | FirstLook };
}
