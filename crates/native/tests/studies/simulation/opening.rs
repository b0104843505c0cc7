//! Opening a game must lead to its study.

use super::{
    files::{is_readable, name_of, version_of},
    *,
};

impl World<'_> {
    pub(super) fn open(&mut self) -> Option<Program> {
        // Most programs work on one file, so that they meet.
        let collection = usize::from(self.rng.random_bool(0.15));
        let games = self.games_of(collection);
        let place = self.rng.random_range(0..games.len());
        let text = &version_of(Some(&games[place]).filter(|text| is_readable(text))?);
        let options = ["", "", "", "standard", "gbk"][self.rng.random_range(0..5)];
        let study = self.desk.open_with(&self.collections[collection].name, place + 1, options);
        let (id, game) = (self.next_number(), name_of(text).to_owned());
        println!("{id} opens {} at {place} of file {collection} with {options:?}: {text:?}", study.name());

        let is_known = |text: &String| self.stored.values().any(|stored| stored.versions.contains(text));
        let (is_studied, has_changed) = (is_known(text), self.edited_from.get(text).is_some_and(is_known));
        let found = self.stored.get(study.name());
        assert!(found.is_none_or(|found| found.game == game && found.words == words_of(&study)));
        assert!(found.is_some() || !is_studied);
        // Once a game is in its file twice, the copy that is unchanged has the study.
        let is_alone = games.iter().filter(|other| name_of(other) == game).count() == 1;
        let is_offered = found.is_none() && has_changed && is_alone && study.session().view().length >= 3;
        assert!(!is_offered || study.has_earlier());
        self.reach("found again", is_studied);
        self.reach("found after a rename", is_studied && self.collections[collection].is_renamed);
        self.reach("offered", is_offered);

        let (opened, versions) = (text.clone(), Words::from([text.clone()]));
        let mut program = Program {
            id,
            study,
            game,
            collection,
            opened,
            forebears: self.ended.clone(),
            warned_of: Words::new(),
            versions,
        };
        self.hand_in_versions(&mut program);
        Some(program)
    }

    /// A program's versions lead to its study once it has seen that stored.
    pub(super) fn hand_in_versions(&mut self, program: &mut Program) {
        if let Some(stored) =
            self.stored.get_mut(program.study.name()).filter(|_| program.study.event_count() > 0)
        {
            stored.versions.append(&mut program.versions);
        }
    }

    pub(super) fn turn_to_another_study(&mut self, program: &mut Program) {
        let is_afresh = self.rng.random_bool(0.5);
        let other = if is_afresh { program.study.afresh() } else { program.study.earlier() };
        let Ok(other) = other else { return };
        println!("{} turns to {}", program.id, other.name());
        self.reach("afresh", is_afresh);
        self.ended.insert(program.id);
        program.study = other;
        (program.id, program.forebears) = (self.next_number(), self.ended.clone());
        program.versions = Words::from_iter(is_afresh.then(|| program.opened.clone()));
        let tree = program.study.session().tree();
        let name = tree.properties(records::NodeId::ROOT).iter().find(|property| property.name == "ID");
        program.game.clone_from(&name.unwrap().value);
        assert!(is_afresh || self.stored[program.study.name()].words == words_of(&program.study));
        self.acknowledge(program);
        self.hand_in_versions(program);
    }
}
