//! A command acts where its program stands, and removes only what that program may.

use super::*;

const COMMANDS: [&str; 16] = [
    "back", "back", "forward", "last", "a1", "o1", "a15", "promote", "=", "=", "=", "delete", "undo", "undo",
    "undo", "redo",
];

impl World<'_> {
    pub(super) fn edit(&mut self, program: &mut Program) {
        let (command, word) =
            (COMMANDS[self.rng.random_range(0..COMMANDS.len())], format!("w{}.", self.next_number()));
        println!("{} gives {command} {word}", program.id);
        let shown = program.study.session().view();
        let stored = self.stored.get(program.study.name()).map(|stored| stored.words.clone());
        let before = stored.unwrap_or_else(|| words_of(&program.study));
        let mut result = try_to(&mut program.study, &command.replace('=', &format!("={word}")));
        let is_warned = matches!(result, Err(StudyError::SharedLine));
        if is_warned {
            program.warned_of.clone_from(&before);
        }
        if is_warned && self.rng.random_bool(0.5) {
            result = try_to(&mut program.study, command);
        }

        let (session, after) = (program.study.session(), words_of(&program.study));
        let removed = Words::from_iter(before.difference(&after).cloned());
        let author = |word: &String| self.authors.get(word).copied();
        let is_inherited = |word: &String| author(word).is_some_and(|id| program.forebears.contains(&id));
        let is_own = |word: &String| author(word).is_none_or(|id| id == program.id) || is_inherited(word);
        let is_allowed = |word: &String| match command {
            _ if result.is_err() => false,
            "=" => shown.comment.lines().any(|line| line == word),
            "delete" => {
                program.warned_of.contains(word)
                    || is_own(word)
                    || program.study.head().contains(word)
                    || self.once_removed.contains(word)
            }
            "undo" => author(word).is_some() && is_own(word),
            "redo" => self.once_removed.contains(word),
            _ => false,
        };
        assert!(removed.iter().all(is_allowed), "{removed:?} is lost");
        let comment = session.tree().comment(shown.cursor.node);
        match (command, &result) {
            ("=", Ok(())) => assert!(comment.ends_with(&word) && session.cursor().node == shown.cursor.node),
            ("delete", Ok(())) => assert!(!session.tree().contains(shown.cursor.node)),
            _ => {}
        }

        let is_for_another = command == "undo" && removed.iter().any(is_inherited);
        self.reach("comments merged", command == "=" && result.is_ok() && comment.contains('\n'));
        self.reach("move gone", matches!(result, Err(StudyError::Gone)));
        self.reach("shared line", is_warned);
        self.reach("built on", matches!(result, Err(StudyError::BuiltOn)));
        self.reach("undone", command == "undo" && result.is_ok());
        self.reach("undone for an ended program", is_for_another);
        self.reach("redone", command == "redo" && result.is_ok());
        self.authors.insert(word, program.id);
        self.once_removed.extend(removed);
        self.acknowledge(program);
        self.hand_in_versions(program);
    }
}
