//! Words for what is wrong with a file, what a reader assumed, and what a writer left out.

use board_core::{Rule, SetupError};
use records::{
    Action, Breach, Cause, Dropped, GameTree, Goal, NodeId, Note, Offence, Place, ReadError, Record,
    WriteError, limits,
};

use crate::{Lang, Message, Worded, message, tr};

/// A longer line is named by its end.
const NAMED_NODES: usize = 120;

impl Lang {
    /// Why a file, or one of its games, cannot be read.
    pub fn read_error(self, error: &ReadError) -> String {
        let cause = match &error.cause {
            Cause::Io(error) => self.io_error(error),
            Cause::NoGame => tr!(self, "file-no-game"),
            Cause::NewerVersion(version) => tr!(self, "file-newer", version = version),
            Cause::Json(_) => tr!(self, "file-damaged"),
            Cause::Unreadable(text) => tr!(self, "file-unreadable", text = text),
            Cause::Unclosed => tr!(self, "file-unclosed"),
            Cause::Rules(error) => self.rules_error(*error),
            Cause::Move(error) => self.move_error(*error),
            Cause::SetUp(error) => self.set_up_error(*error),
            Cause::NeedsRule => tr!(self, "file-needs-rule"),
            Cause::NotRenju => tr!(self, "file-not-renju"),
            Cause::WrongResult => tr!(self, "file-wrong-result"),
            Cause::WrongOpening => tr!(self, "file-wrong-opening"),
            Cause::TooLarge => tr!(self, "file-too-large", limit = (limits::FILE_BYTES >> 20)),
            Cause::TooManyGames => tr!(self, "file-too-many-games", limit = limits::GAMES),
            Cause::TooDeep => tr!(self, "file-too-deep", limit = limits::NESTING),
            Cause::TooManyNodes => tr!(self, "file-too-many-nodes", limit = limits::NODES),
            Cause::TreesTooLarge => tr!(self, "file-too-many-nodes", limit = limits::TREE_NODES),
            Cause::GamesTooLarge => tr!(self, "file-trees-too-large", limit = limits::FILE_NODES),
            Cause::LinkWithoutGame => tr!(self, "file-link-without-game"),
            Cause::StonesAlike => tr!(self, "file-stones-alike"),
            Cause::TooManyValues => tr!(self, "file-too-many-values", limit = limits::VALUES),
            Cause::Empty => tr!(self, "file-empty"),
            Cause::NotText => tr!(self, "file-not-text"),
            Cause::CutOff => tr!(self, "file-cut-off"),
            Cause::Damaged(byte) => tr!(self, "file-damaged-at", byte = byte),
            Cause::Go => tr!(self, "file-go"),
            Cause::Chess => tr!(self, "file-chess"),
            Cause::OtherGame(name) => tr!(self, "file-other-game", name = name),
            other => other.to_string(),
        };
        match error.place {
            Some(Place::Line(number)) => tr!(self, "at-line", number = number, cause = cause),
            Some(Place::Move(number)) => tr!(self, "at-move", number = number, cause = cause),
            _ => cause,
        }
    }

    fn set_up_error(self, error: SetupError) -> String {
        match error {
            SetupError::Stone(error) => self.move_error(error),
            _ => tr!(self, "file-set-up-won"),
        }
    }

    pub(crate) fn write_error(self, error: WriteError) -> String {
        match error {
            WriteError::NotOneGame => tr!(self, "write-one-game"),
            WriteError::OnlyFive => tr!(self, "write-only-five"),
            WriteError::NoSetUp => tr!(self, "write-no-set-up"),
            WriteError::OnlyFifteen => tr!(self, "write-only-fifteen"),
            WriteError::NoMoves => tr!(self, "write-no-moves"),
            WriteError::NoPosition => tr!(self, "file-set-up-won"),
            WriteError::OtherGames => tr!(self, "write-other-games"),
            WriteError::TooLarge => tr!(self, "write-too-large"),
            other => other.to_string(),
        }
    }

    pub(crate) fn dropped(self, part: Dropped) -> String {
        match part {
            Dropped::Rules(rules) => tr!(self, "dropped-rules", rules = self.rules(rules)),
            Dropped::Players => tr!(self, "dropped-players"),
            Dropped::Clocks => tr!(self, "dropped-clocks"),
            Dropped::Opening => tr!(self, "dropped-opening"),
            Dropped::Date => tr!(self, "dropped-date"),
            Dropped::Result => tr!(self, "dropped-result"),
            Dropped::Reason => tr!(self, "dropped-reason"),
            Dropped::Variations => tr!(self, "dropped-variations"),
            Dropped::Comments => tr!(self, "dropped-comments"),
            Dropped::Marks => tr!(self, "dropped-marks"),
            Dropped::Details => tr!(self, "dropped-details"),
            Dropped::MovesFrom(number) => tr!(self, "dropped-moves", number = number),
            Dropped::Lines => tr!(self, "dropped-lines"),
            Dropped::Characters => tr!(self, "dropped-characters"),
            Dropped::Garbled => tr!(self, "dropped-garbled"),
            Dropped::Orientation => tr!(self, "dropped-orientation"),
            other => format!("{other:?}"),
        }
    }

    /// What a reader assumed or left out.
    pub(crate) fn note(self, note: Note, rule: Rule) -> String {
        match note {
            Note::RuleAssumed => tr!(self, "note-rule-assumed", rule = self.rule(rule)),
            Note::VariationsDropped => tr!(self, "note-variations"),
            Note::CommentsDropped => self.dropped(Dropped::Comments),
            Note::DetailsDropped => self.dropped(Dropped::Details),
            Note::EndsAtPass(number) => tr!(self, "note-pass", number = number),
            Note::EndsOutOfTurn(number) => tr!(self, "note-out-of-turn", number = number),
            Note::EndsAtSetUp(number) => tr!(self, "note-set-up", number = number),
            Note::ResultOverruled => tr!(self, "note-result-overruled"),
            Note::WinnerUnknown => tr!(self, "note-winner-unknown"),
            Note::EndsAtIllegal(number) => tr!(self, "note-illegal", number = number),
            Note::DamagedCharacters(count) => tr!(self, "note-damaged", count = count),
            Note::Undecoded(encoding) => tr!(self, "note-undecoded", encoding = encoding),
            Note::RuleUnknown(text) => tr!(self, "note-rule-unknown", text = text, rule = self.rule(rule)),
            Note::ResultUnknown(text) => tr!(self, "note-result-unknown", text = text),
            Note::LineSkipped(number, text) => tr!(self, "note-line-skipped", number = number, text = text),
            Note::LineTakenAsMove(number, text) => {
                tr!(self, "note-line-as-move", number = number, text = text)
            }
            Note::LinesJoined(count) => tr!(self, "note-lines-joined", count = count),
            Note::LinesSplit => tr!(self, "note-lines-split"),
            Note::MayBeCutOff => tr!(self, "note-may-be-cut-off"),
            Note::WordSkipped(number, text) => tr!(self, "note-word-skipped", number = number, text = text),
            Note::LineStartsGame(number, text) => {
                tr!(self, "note-line-starts-game", number = number, text = text)
            }
            Note::LineTakenAsStones(number, text) => {
                tr!(self, "note-line-as-stones", number = number, text = text)
            }
            Note::NumberingStartsLate(number) => tr!(self, "note-numbering-late", number = number),
            Note::SignAssumed(side, text) => tr!(self, "note-sign-assumed", side = side, text = text),
            other => format!("{other:?}"),
        }
    }

    /// What a problem asks.
    pub fn goal(self, goal: Goal) -> String {
        let asked = match goal {
            Goal::Fours => tr!(self, "goal-fours"),
            Goal::Threats => tr!(self, "goal-threats"),
            Goal::WinInThreats(count) => tr!(self, "goal-win-in-threats", count = count),
            Goal::WinWithStones(count) => tr!(self, "goal-win-with-stones", count = count),
            Goal::Win => tr!(self, "goal-win"),
            Goal::Quiz => tr!(self, "goal-quiz"),
            other => other.to_string(),
        };
        tr!(self, "goal", goal = asked)
    }

    pub(crate) fn offence(self, offence: Offence) -> String {
        match offence {
            Offence::Move(error) => self.move_error(error),
            Offence::SetUp(error) => self.set_up_error(error),
            Offence::OutOfTurn(side) => tr!(self, "move-out-of-turn", side = side),
            _ => tr!(self, "move-unreadable"),
        }
    }
}

/// The moves that lead to a node, by which a message names it.
#[derive(Debug)]
pub struct MoveLine {
    actions: Vec<Action>,
    is_cut: bool,
}

impl MoveLine {
    /// Those that lead to `node`.
    pub fn to(tree: &GameTree, node: NodeId) -> MoveLine {
        let mut upwards = std::iter::successors(Some(node), |&at| tree.parent(at));
        let mut actions =
            Vec::from_iter(upwards.by_ref().take(NAMED_NODES).map(|at| tree.action(at).clone()));
        actions.reverse();
        MoveLine { actions, is_cut: upwards.next().is_some() }
    }
}

impl Worded for MoveLine {
    fn words(&self, lang: Lang) -> String {
        let word = |action: &Action| match action {
            Action::Place(_, point) => Some(point.to_string()),
            Action::Pass(_) => Some(tr!(lang, "line-pass")),
            Action::SetUp(_) => Some(tr!(lang, "line-set-up")),
            _ => None,
        };
        let gap = self.is_cut.then(|| "...".to_owned());
        Vec::from_iter(gap.into_iter().chain(self.actions.iter().filter_map(word))).join(" ")
    }
}

/// The notes that matter to someone who only looks at the game.
pub fn reading_notes(record: &Record) -> Vec<Message> {
    notes_where(record, |note| !note.is_about_annotation())
}

/// The notes that matter when the whole tree is written again. What that drops, its writer says.
pub fn converting_notes(record: &Record) -> Vec<Message> {
    notes_where(record, |note| !note.is_about_annotation() && !note.is_about_other_moves())
}

fn notes_where(record: &Record, is_wanted: impl Fn(Note) -> bool) -> Vec<Message> {
    let has_unknown_rule = record.notes.iter().any(|note| matches!(note, Note::RuleUnknown(_)));
    let is_told_otherwise = |note: Note| has_unknown_rule && note == Note::RuleAssumed;
    let notes = record.notes.iter().copied().filter(|&note| is_wanted(note) && !is_told_otherwise(note));
    notes.map(|note| Message::of((note, record.game.rules().rule()))).collect()
}

/// That some lines break the rules, if any do.
pub fn breaches(tree: &GameTree) -> Option<Message> {
    let breaches = tree.breaches();
    Some(message!("note-breaches", count = breaches.len(), first = breach(tree, *breaches.first()?)))
}

/// A line that breaks the rules, and how.
pub fn breach(tree: &GameTree, breach: Breach) -> Message {
    message!("in-line", line = MoveLine::to(tree, breach.node), cause = breach.offence).on(tree.rules())
}
