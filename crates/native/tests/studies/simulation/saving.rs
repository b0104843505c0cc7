//! A save changes only its own game, and says so first if someone else has.

use super::{
    files::{name_of, version_of},
    *,
};

impl World<'_> {
    pub(super) fn save(&mut self, program: &mut Program) {
        let name = self.collections[program.collection].name.clone();
        let before = self.games_of(program.collection);
        let is_unchanged = before.iter().any(|game| self.is_version_of(program, game));
        println!("{} saves to file {}", program.id, program.collection);
        let outcome = self.desk.try_to_save(&mut program.study, &name, FORCE).unwrap();
        let is_told = matches!(outcome, SaveOutcome::Exists(..));
        if let SaveOutcome::Exists(_, consent) = outcome {
            assert_eq!(self.games_of(program.collection), before);
            let outcome = self.desk.try_to_save(&mut program.study, &name, consent);
            assert!(matches!(outcome, Ok(SaveOutcome::Written(_))));
        }

        let after = self.games_of(program.collection);
        let is_added = after.len() == before.len() + 1;
        let changed = Vec::from_iter((0..after.len()).filter(|&place| before.get(place) != after.get(place)));
        assert!(changed.len() <= 1 && (is_added || after.len() == before.len()), "{before:#?} {after:#?}");
        for place in changed {
            let words = words_of(&program.study);
            assert!(
                name_of(&after[place]) == program.game
                    && words.iter().all(|word| after[place].contains(word))
            );
            if let Some(replaced) = before.get(place) {
                // To remove a game and add one that goes on from it is the same as to edit it.
                let is_gone = before.iter().all(|game| name_of(game) != program.game);
                let has_taken_its_place = is_told && is_gone && self.saved_beside.contains(name_of(replaced));
                assert!(name_of(replaced) == program.game || has_taken_its_place, "{replaced}");
                self.are_games_confused |= name_of(replaced) != program.game;
                assert!(is_told || self.is_version_of(program, replaced), "{replaced}");
            }
        }
        let written = app::Draft::of_study(&program.study, name.as_ref()).unwrap().bytes;
        let written = version_of(str::from_utf8(&written).unwrap());
        assert!(after.iter().any(|game| version_of(game) == written));
        program.versions.insert(written);
        assert!(!(is_added && is_unchanged));
        self.saved_beside.extend(is_added.then(|| program.game.clone()));
        self.reach("saved in place", !is_added && !is_told);
        self.reach("saved over a change", !is_added && is_told);
        self.reach("saved beside", is_added);
        self.acknowledge(program);
        self.hand_in_versions(program);
    }

    /// Whether any program has opened or saved this text in the program's study.
    fn is_version_of(&self, program: &Program, text: &str) -> bool {
        let text = &version_of(text);
        let stored = self.stored.get(program.study.name());
        program.versions.contains(text) || stored.is_some_and(|stored| stored.versions.contains(text))
    }
}
