//! Stepping through a study by typed lines.

use std::io;

use frontend::{Failure, Lang, OpenStudy, OpeningChoice, Record, Typed, fold, key, printable, tr};
use native::Launcher;
use play::{Command, Update};
use records::Shape;
use study::{StudyCommand, StudyError, StudyView};

use crate::{
    advice,
    dialogue::{Dialogue, Heard, MAX_LINE_BYTES, say},
    files,
    game::show_failure,
    narrate, paste,
};

/// In bytes. A longer one may have been cut off with its line.
const LONGEST_COMMENT: usize = MAX_LINE_BYTES as usize - 192;

/// A line typed at a study.
enum Wish {
    Command(StudyCommand),
    /// The next move with this number, from 1.
    Branch(usize),
    Comment(String),
    Tree,
    Afresh,
    Earlier,
    /// What a game understands too.
    Other(Typed),
}

impl Wish {
    fn read(line: &str) -> Wish {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Wish::Command(match (fold(word).as_str(), rest.trim()) {
            ("next" | "n" | "前进", "") => StudyCommand::Forward,
            ("back" | "b" | "后退", "") => StudyCommand::Back,
            ("first" | "start" | "开头", "") => StudyCommand::First,
            ("last" | "end" | "末尾", "") => StudyCommand::Last,
            ("promote" | "主线", "") => StudyCommand::Promote,
            ("delete" | "删除", "") => StudyCommand::Delete,
            ("comment" | "注释", text) if !text.is_empty() => return Wish::Comment(text.to_owned()),
            ("afresh" | "fresh" | "重新开始", "") => return Wish::Afresh,
            ("earlier" | "旧研究", "") => return Wish::Earlier,
            ("tree" | "变化", "") => return Wish::Tree,
            (word, rest) => match (Typed::read(line), word.parse()) {
                (Typed::Table(Command::Play { point }), _) => StudyCommand::Play { point },
                (Typed::Table(Command::Undo), _) => StudyCommand::Undo,
                (Typed::Table(Command::Redo), _) => StudyCommand::Redo,
                (_, Ok(number)) if rest.is_empty() => return Wish::Branch(number),
                (other, _) => return Wish::Other(other),
            },
        })
    }
}

struct Reader<'a> {
    study: OpenStudy,
    /// What a new comment replaces. Another program may have added to it since.
    shown_comment: String,
    launcher: &'a Launcher,
}

/// Goes on until `quit` or the end of input. Returns what a table has reported meanwhile.
pub fn run(study: OpenStudy, launcher: &Launcher, dialogue: &mut Dialogue) -> Result<Vec<Update>, Failure> {
    let lang = launcher.lang;
    let mut reader = Reader { study, shown_comment: String::new(), launcher };
    reader.begin()?;
    let mut updates = Vec::new();
    loop {
        match dialogue.ask_or_hear(&tr!(lang, "text-prompt-study"))? {
            Heard::Update(update) => updates.push(*update),
            Heard::Line(line) => match line.as_deref().map(Wish::read) {
                None | Some(Wish::Other(Typed::Quit)) => return Ok(updates),
                Some(wish) => reader.obey(wish, dialogue).or_else(show_failure)?,
            },
        }
    }
}

impl Reader<'_> {
    fn lang(&self) -> Lang {
        self.launcher.lang.on(self.study.session().tree().rules())
    }

    fn begin(&mut self) -> io::Result<()> {
        let lang = self.lang();
        let tidings = self.study.tidings(key!("text-to-start-afresh"), key!("text-to-open-earlier"), lang);
        self.study.notes.iter().chain(&tidings).try_for_each(say)?;
        say(tr!(lang, "text-study-intro"))?;
        self.apply(StudyCommand::First)
    }

    fn turn_to(&mut self, study: OpenStudy) -> io::Result<()> {
        self.study = study;
        self.begin()
    }

    fn obey(&mut self, wish: Wish, dialogue: &mut Dialogue) -> Result<(), Failure> {
        let (lang, view) = (self.lang(), self.study.session().view());
        match wish {
            Wish::Command(StudyCommand::Forward) if !self.present_view().can_step[1] => {
                say(tr!(lang, "text-line-ends"))?
            }
            Wish::Command(command) => self.apply(command)?,
            Wish::Branch(number) => match view.next.get(number.wrapping_sub(1)) {
                Some(next) => self.apply(StudyCommand::GoTo { node: next.node })?,
                None => say(tr!(lang, "text-no-branch", number = number))?,
            },
            Wish::Comment(text) if text.len() > LONGEST_COMMENT => {
                say(tr!(lang, "text-comment-too-long", limit = LONGEST_COMMENT))?
            }
            Wish::Comment(text) => {
                let replaces = Some(self.shown_comment.clone());
                self.apply(StudyCommand::Comment { text, replaces, is_continued: false })?
            }
            Wish::Tree => say(tree(&self.present_view(), lang))?,
            Wish::Afresh => self.turn_to(self.study.afresh(lang)?)?,
            Wish::Earlier => self.turn_to(self.study.earlier(lang)?)?,
            Wish::Other(Typed::Rules) => {
                narrate::show_rules(view.diagram.rules(), OpeningChoice::FREE, lang)?
            }
            Wish::Other(Typed::Board) => {
                self.study.refresh();
                self.show()?
            }
            Wish::Other(Typed::Analyse) => match self.study.session().open_game() {
                Ok(game) => advice::analyse(&Record::new(game), self.launcher)?,
                Err(error) => say(lang.study_error(&error))?,
            },
            Wish::Other(Typed::Review) => self.review()?,
            Wish::Other(Typed::Save(path, overwrite)) => {
                let write = |consent| frontend::save_study(&mut self.study, &path, consent, lang);
                dialogue.saver.save(write, &path, overwrite, lang)?
            }
            Wish::Other(Typed::Paste(first_line)) => self.paste(&first_line, dialogue)?,
            Wish::Other(Typed::Load(path, number) | Typed::Study(Some((path, number)))) => {
                let found = files::find_study(&path, number, self.launcher, dialogue)?;
                found.map_or(Ok(()), |study| self.turn_to(study))?
            }
            Wish::Other(Typed::MissingFile) => say(tr!(lang, "text-missing-file"))?,
            Wish::Other(Typed::Help) => say(tr!(lang, "text-study-help"))?,
            Wish::Other(Typed::Nothing) => {}
            Wish::Other(_) => say(tr!(lang, "text-study-intro"))?,
        }
        Ok(())
    }

    /// A position is added to this study. Any more than that is opened in its place.
    fn paste(&mut self, first_line: &str, dialogue: &mut Dialogue) -> Result<(), Failure> {
        let text = paste::read(first_line, dialogue, self.lang())?;
        if let Ok(decoded) = str::from_utf8(&text) {
            let command = StudyCommand::Paste { text: decoded.to_owned() };
            let result = self.study.with_session(|session| session.apply(command));
            if !result.as_ref().is_err_and(StudyError::asks_for_opening) {
                self.lang().paste_doubts(&mut self.study).iter().try_for_each(say)?;
                return Ok(self.report(result)?);
            }
        }
        let file = paste::open(&text, self.launcher, dialogue)?;
        let found = files::study_in(file, None, self.launcher)?;
        Ok(found.map_or(Ok(()), |study| self.turn_to(study))?)
    }

    /// With what other programs have done meanwhile.
    fn present_view(&mut self) -> StudyView {
        self.study.refresh();
        self.study.session().view()
    }

    fn apply(&mut self, command: StudyCommand) -> io::Result<()> {
        let result = self.study.with_session(|session| session.apply(command));
        self.report(result)
    }

    fn review(&mut self) -> io::Result<()> {
        let lang = self.lang();
        let result = match self.study.session().line_to_review() {
            Ok((end, record)) => {
                let review = advice::review(&record, lang)?;
                self.study.with_session(|session| session.add_review(end, review, &lang))
            }
            Err(error) => Err(error),
        };
        self.report(result)
    }

    fn report(&mut self, result: Result<(), StudyError>) -> io::Result<()> {
        let lang = self.lang();
        self.study.take_mishap().iter().try_for_each(|mishap| say(lang.mishap(mishap)))?;
        if let Err(error) = &result {
            say(lang.study_error(error))?;
        }
        // Where a move is gone, the user now stands elsewhere.
        if matches!(result, Ok(()) | Err(StudyError::Gone)) { self.show() } else { Ok(()) }
    }

    fn show(&mut self) -> io::Result<()> {
        let (lang, view) = (self.lang(), self.study.session().view());
        self.shown_comment.clone_from(&view.comment);
        narrate::show_diagram(&view.diagram, false, self.launcher)?;
        say(format!("{}   {}", lang.study_place(&view), lang.study_standing(&view)))?;
        view.flaw.iter().try_for_each(|flaw| say(lang.flaw(flaw)))?;
        view.comment.trim().lines().try_for_each(|line| say(format!("  {}", printable(line))))?;
        let labels = view.diagram.labels().iter().map(|label| format!("{} \"{}\"", label.point, label.text));
        let marks = view
            .diagram
            .marks()
            .iter()
            .map(|mark| format!("{} {}", mark.point, shape_name(mark.shape, lang)));
        let next =
            (1..).zip(&view.next).map(|(number, next)| format!("{number}) {}", lang.action(&next.action)));
        let lists = [
            (key!("text-labels"), Vec::from_iter(labels)),
            (key!("text-marks"), Vec::from_iter(marks)),
            (key!("text-next"), Vec::from_iter(next)),
        ];
        let mut lists = lists.iter().filter(|(_, list)| !list.is_empty());
        lists.try_for_each(|(heading, list)| say(tr!(lang, *heading, list = list.join("  "))))
    }
}

fn shape_name(shape: Shape, lang: Lang) -> String {
    match shape {
        Shape::Circle => tr!(lang, "shape-circle"),
        Shape::Cross => tr!(lang, "shape-cross"),
        Shape::Square => tr!(lang, "shape-square"),
        _ => tr!(lang, "shape-triangle"),
    }
}

/// Brackets mark the move that the board shows.
fn tree(view: &StudyView, lang: Lang) -> String {
    let mut text = String::new();
    for entry in &view.outline {
        text += &if entry.begins_row { format!("\n{}", "  ".repeat(entry.indent)) } else { " ".to_owned() };
        text += &if entry.is_current { format!("[{}]", lang.entry(entry)) } else { lang.entry(entry) };
    }
    text
}
