//! Stepping through a study by typed lines.

mod showing;

use std::io;

use app::{Arrangement, Desk, Errand, Explored, Failure, Opening, Pasted, PlayOn, Preview, StudyCommand};
use native::{Launcher, UserFiles};
use terminal::{Detour, StudyWish, Typed, warner};
use words::{Lang, OpeningChoice, Worded, key, message, tr};

use crate::{
    advice,
    dialogue::{Dialogue, MAX_LINE_BYTES, say, tell_failure},
    files, narrate, paste,
};

/// In bytes. A longer one may have been cut off with its line.
const LONGEST_COMMENT: usize = MAX_LINE_BYTES as usize - 192;

struct Reader<'a> {
    desk: Desk,
    /// What a new comment replaces. Another program may have added to it since.
    shown_comment: String,
    /// Of the position that was shown last.
    analysis: Option<Errand>,
    launcher: &'a Launcher,
    dialogue: &'a mut Dialogue,
}

/// Goes on until `quit`, the end of input, or a wish to play on. That is refused if the user `must_stay` at a table.
pub fn run(
    opening: &Opening,
    must_stay: bool,
    launcher: &Launcher,
    dialogue: &mut Dialogue,
) -> Result<Option<PlayOn>, Failure> {
    let mut reader = Reader {
        desk: launcher.open_desk(opening)?,
        shown_comment: String::new(),
        analysis: None,
        launcher,
        dialogue,
    };
    reader.begin(true)?;
    while let Some(line) = reader.dialogue.ask(&tr!(launcher.lang(), "text-prompt-study"))? {
        let result = match StudyWish::read(&line) {
            StudyWish::Other(Typed::Quit) => break,
            StudyWish::Play(_) if must_stay => Err(Failure::Refused(message!("text-stay-at-table"))),
            StudyWish::Play(seats) => match reader.desk.play_on(seats) {
                Ok(wish) => return Ok(Some(wish)),
                Err(failure) => Err(failure),
            },
            wish => reader.obey(wish),
        };
        reader.tell_notes()?;
        tell_failure(result, reader.lang())?;
    }
    Ok(None)
}

impl Reader<'_> {
    fn lang(&self) -> Lang {
        self.launcher.lang().on(self.desk.view().diagram.rules())
    }

    fn tell_notes(&mut self) -> io::Result<()> {
        self.lang().each(&self.desk.take_notes()).iter().try_for_each(say)
    }

    fn begin(&mut self, rewinds: bool) -> Result<(), Failure> {
        let lang = self.lang();
        for note in self.desk.take_notes() {
            match self.desk.about_source(note.clone()) {
                Some(about_file) => warner(lang)(about_file),
                None => say(note.words(lang))?,
            }
        }
        let tidings = self.desk.study().tidings(key!("text-to-start-afresh"), key!("text-to-open-earlier"));
        lang.each(&tidings).iter().try_for_each(say)?;
        say(tr!(lang, "text-study-intro"))?;
        if rewinds { self.apply(StudyCommand::First) } else { Ok(self.show()?) }
    }

    fn turn(&mut self, turn: impl FnOnce(&mut Desk) -> Result<(), Failure>) -> Result<(), Failure> {
        turn(&mut self.desk)?;
        self.begin(true)
    }

    fn turn_to(&mut self, opening: Option<Opening>, rewinds: bool) -> Result<(), Failure> {
        let Some(opening) = opening else { return Ok(()) };
        self.desk = self.launcher.open_desk(&opening)?;
        self.begin(rewinds)
    }

    fn obey(&mut self, wish: StudyWish) -> Result<(), Failure> {
        let (lang, view) = (self.lang(), self.desk.view());
        match wish {
            StudyWish::Command(StudyCommand::Forward) => self.step_forward()?,
            StudyWish::Command(command) => self.apply(command)?,
            StudyWish::Branch(number) => match view.next.get(number.wrapping_sub(1)) {
                Some(next) => self.apply(StudyCommand::GoTo { node: next.node })?,
                None => say(tr!(lang, "text-no-branch", number = number))?,
            },
            StudyWish::Comment(text) if text.len() > LONGEST_COMMENT => {
                say(tr!(lang, "text-comment-too-long", limit = LONGEST_COMMENT))?
            }
            StudyWish::Comment(text) => self.apply(StudyCommand::Comment {
                text,
                replaces: Some(self.shown_comment.clone()),
                is_continued: false,
            })?,
            StudyWish::Shift(right, up) => {
                let how = Arrangement::Shift(right, up * self.launcher.view(&view.diagram).upwards());
                self.apply(StudyCommand::Arrange { how })?
            }
            StudyWish::Tree => {
                self.desk.refresh();
                say(showing::tree(self.desk.view(), lang))?
            }
            StudyWish::Moves => say(&view.move_string)?,
            StudyWish::Line(number) => {
                narrate::show_diagram(&self.preview(number)?.diagram, true, self.launcher)?
            }
            StudyWish::AddLine(number) => {
                let preview = self.preview(number)?;
                self.edit(|desk| desk.add_line(preview))?
            }
            StudyWish::Prove => self.prove()?,
            StudyWish::Defences => advice::tell_defences(&self.desk.map_defences()?, self.dialogue, lang)?,
            StudyWish::Explore(games) => self.explore(games)?,
            StudyWish::ExploredGame(number) => {
                let game = self.desk.explored_game(number.wrapping_sub(1));
                self.turn_to(
                    Some(
                        game.ok_or_else(|| Failure::Refused(message!("text-no-explored", number = number)))?,
                    ),
                    false,
                )?
            }
            StudyWish::Game(step) => self.turn(|desk| desk.turn_to_game(step))?,
            StudyWish::NextRule => self.edit(Desk::change_rule)?,
            StudyWish::Title(title) => {
                self.desk.set_title(&title);
                let title = self.lang().study_title(&self.desk.study().cover());
                say(tr!(self.lang(), "text-study-titled", title = title))?
            }
            StudyWish::Afresh => self.turn(Desk::start_afresh)?,
            StudyWish::Earlier => self.turn(Desk::open_earlier)?,
            StudyWish::Other(typed) => self.obey_as_at_table(typed)?,
            StudyWish::Play(_) => {}
        }
        Ok(())
    }

    fn obey_as_at_table(&mut self, typed: Typed) -> Result<(), Failure> {
        let (lang, view) = (self.lang(), self.desk.view());
        match typed {
            Typed::Rules => narrate::show_rules(view.diagram.rules(), OpeningChoice::FREE, lang)?,
            Typed::Board => {
                self.desk.refresh();
                self.show()?
            }
            Typed::Numbers => narrate::show_diagram(&view.diagram, true, self.launcher)?,
            Typed::Analyse => {
                let analysis = self.analysis.insert(self.desk.analyse(advice::analysis_time(self.launcher))?);
                advice::tell_analysis(analysis, &self.desk.position(), self.dialogue, lang)?
            }
            Typed::Review => {
                self.desk.review()?;
                self.desk
                    .task()
                    .map_or(Ok(()), |task| advice::tell_review(&task.errand, self.dialogue, lang))?;
                self.edit(|desk| desk.collect(lang))?
            }
            Typed::Save(path, overwrite) => files::save(
                |consent| self.desk.save(&path, consent, &UserFiles),
                &path,
                overwrite,
                self.dialogue,
                lang,
            )?,
            Typed::Detour(Detour::Paste(first_line)) => self.paste(&first_line)?,
            Typed::Detour(Detour::Load(path, number) | Detour::Study(Some((path, number)))) => {
                self.turn_to(files::find_study(&path, number, self.launcher, self.dialogue)?, true)?
            }
            Typed::MissingFile => say(tr!(lang, "text-missing-file"))?,
            Typed::Help => say(tr!(lang, "text-study-help"))?,
            Typed::Nothing => {}
            _ => say(tr!(lang, "text-study-intro"))?,
        }
        Ok(())
    }

    fn step_forward(&mut self) -> Result<(), Failure> {
        self.desk.refresh();
        if self.desk.view().can_step[1] {
            self.apply(StudyCommand::Forward)
        } else {
            Ok(say(tr!(self.lang(), "text-line-ends"))?)
        }
    }

    fn preview(&self, number: usize) -> Result<Preview, Failure> {
        self.desk
            .preview(self.analysis.as_ref(), number.wrapping_sub(1))
            .ok_or_else(|| Failure::Refused(message!("text-no-line")))
    }

    fn prove(&mut self) -> Result<(), Failure> {
        let lang = self.lang();
        self.desk.prove()?;
        say(tr!(lang, "text-proving"))?;
        self.desk.task().inspect(|task| self.dialogue.waiter.watch(&task.errand, || {}));
        self.edit(|desk| desk.collect(lang))
    }

    fn explore(&mut self, wanted: Explored) -> Result<(), Failure> {
        let lang = self.lang();
        self.desk.explore(wanted)?;
        if let Some((explored, indexing)) = self.desk.explorer() {
            say(tr!(lang, explored.title()))?;
            self.dialogue.waiter.wait_for(indexing);
        }
        Ok(self
            .desk
            .exploration()
            .iter()
            .try_for_each(|(collection, found)| showing::show_exploration(collection, found, lang))?)
    }

    /// A position is added to this study. Any more than that is opened in its place.
    fn paste(&mut self, first_line: &str) -> Result<(), Failure> {
        let text = paste::read(first_line, self.dialogue, self.launcher.lang())?;
        if self.desk.paste(&text)? == Pasted::Added {
            return Ok(self.show()?);
        }
        let file = paste::open(&text, self.launcher, self.dialogue)?;
        self.turn_to(files::study_in(file, None, self.lang())?, true)
    }

    fn apply(&mut self, command: StudyCommand) -> Result<(), Failure> {
        self.edit(|desk| desk.apply(command))
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Desk) -> Result<(), Failure>) -> Result<(), Failure> {
        let before = self.desk.view().cursor.node;
        let result = edit(&mut self.desk);
        // Where a move is gone, the user now stands elsewhere.
        if result.is_err() && self.desk.view().cursor.node == before {
            return result;
        }
        tell_failure(result, self.lang())?;
        Ok(self.show()?)
    }

    fn show(&mut self) -> io::Result<()> {
        self.tell_notes()?;
        self.analysis = None;
        self.shown_comment.clone_from(&self.desk.view().comment);
        showing::show(self.desk.view(), self.launcher)
    }
}
