//! Words for opening rules, their steps and the named openings.

use board_core::{Decision, NamedOpening, OpeningError, OpeningRule, Rules, Step, Task, Unsuitable, Zone};
use records::Record;

use crate::{Lang, MessageKey, OpeningChoice, key, tr};

struct Words {
    name: MessageKey,
    /// One line, for a menu.
    meaning: MessageKey,
    guide: MessageKey,
}

fn words_of(rule: OpeningRule) -> Words {
    let (name, meaning, guide) = match rule {
        OpeningRule::Pro => (key!("opening-pro"), key!("means-pro"), key!("guide-pro")),
        OpeningRule::LongPro => (key!("opening-long-pro"), key!("means-long-pro"), key!("guide-long-pro")),
        OpeningRule::Swap => (key!("opening-swap"), key!("means-swap"), key!("guide-swap")),
        OpeningRule::SwapFirst => {
            (key!("opening-swap-first"), key!("means-swap-first"), key!("guide-swap-first"))
        }
        OpeningRule::Rif => (key!("opening-rif"), key!("means-rif"), key!("guide-rif")),
        OpeningRule::Yamaguchi => {
            (key!("opening-yamaguchi"), key!("means-yamaguchi"), key!("guide-yamaguchi"))
        }
        OpeningRule::Soosyrv8 => (key!("opening-soosyrv"), key!("means-soosyrv"), key!("guide-soosyrv")),
        OpeningRule::Taraguchi10 => {
            (key!("opening-taraguchi"), key!("means-taraguchi"), key!("guide-taraguchi"))
        }
        _ => (key!("opening-swap2"), key!("means-swap2"), key!("guide-swap2")),
    };
    Words { name, meaning, guide }
}

impl Lang {
    /// An opening rule's name.
    pub fn opening_rule(self, opening: OpeningChoice) -> String {
        tr!(self, opening.0.map_or(key!("opening-free"), |rule| words_of(rule).name))
    }

    /// How a game opens, in a line.
    pub fn opening_meaning(self, opening: OpeningChoice) -> String {
        tr!(self, opening.0.map_or(key!("means-free-opening"), |rule| words_of(rule).meaning))
    }

    pub(crate) fn opening_guide(self, rule: OpeningRule) -> Vec<String> {
        let fifth_moves = rule.is_for_renju().then(|| tr!(self, "guide-fifth-moves"));
        [tr!(self, words_of(rule).guide)].into_iter().chain(fifth_moves).collect()
    }

    /// Such as `Opening: I7 Hogetsu`.
    pub fn named_opening(self, opening: NamedOpening) -> String {
        let name = if self.code() == Lang::ZH.code() { opening.chinese_name() } else { opening.name() };
        tr!(self, "named-opening", code = opening.code(), name = name)
    }

    /// Why a game cannot open under `rule`.
    pub fn unsuitable(self, rule: OpeningRule, cause: Unsuitable) -> String {
        let rule = tr!(self, words_of(rule).name);
        match cause {
            Unsuitable::K(least) => tr!(self, "opening-needs-k", rule = rule, min = least),
            Unsuitable::Board(least) => tr!(self, "opening-needs-centre", rule = rule, min = least),
            other => other.to_string(),
        }
    }

    /// Why the opening refuses a point, as part of a sentence.
    pub fn opening_error(self, error: OpeningError, rules: Rules) -> String {
        match error {
            OpeningError::OutOfZone(point, zone) => {
                tr!(
                    self,
                    "opening-out-of-zone",
                    point = point,
                    zone = self.zone(zone, rules).unwrap_or_default()
                )
            }
            OpeningError::OfferedTwice(point) => tr!(self, "opening-offered-twice", point = point),
            OpeningError::SameShape(point, offer) => {
                tr!(self, "opening-same-shape", point = point, offer = offer)
            }
            OpeningError::NotOffered(point) => tr!(self, "opening-not-offered", point = point),
            OpeningError::Move(error) => self.move_error(error),
            _ => tr!(self, "file-wrong-opening"),
        }
    }

    fn zone(self, zone: Zone, rules: Rules) -> Option<String> {
        let [from, to] = zone.square(rules)?;
        Some(match zone {
            Zone::Outside(_) => tr!(self, "zone-outside", from = from, to = to),
            _ if from == to => tr!(self, "zone-point", point = from),
            _ => tr!(self, "zone-within", from = from, to = to),
        })
    }

    /// What the opening waits for, if anything. With no `player`, it speaks to the one who must act.
    pub(crate) fn opening_step(
        self,
        record: &Record,
        player: Option<&str>,
        sides: &[String; 2],
    ) -> Option<String> {
        let (opening, step) = (record.opening()?, record.step()?);
        let task = self.task(record, step, player, sides);
        let status = tr!(self, "step", rule = tr!(self, words_of(opening.rule()).name), task = task);
        Some(match (step.task, opening.declared()) {
            (Task::Place { .. } | Task::Choose { .. }, Some(count)) => {
                tr!(self, "step-with-count", step = status, count = count)
            }
            _ => status,
        })
    }

    fn task(self, record: &Record, step: Step, player: Option<&str>, sides: &[String; 2]) -> String {
        let voiced = |own: MessageKey, others: MessageKey| if player.is_none() { own } else { others };
        let player = player.unwrap_or_default();
        match step.task {
            Task::Place { zone, first, last } => {
                let stone = self.next_stone(record, zone, (first < last).then_some(last), sides);
                tr!(self, voiced(key!("step-you-place"), key!("step-places")), player = player, stone = stone)
            }
            Task::Choose { or: Some(Decision::Declare(count)) } => {
                tr!(
                    self,
                    voiced(key!("step-you-choose-or"), key!("step-chooses-or")),
                    player = player,
                    count = count
                )
            }
            Task::Declare { most } => {
                tr!(
                    self,
                    voiced(key!("step-you-declare"), key!("step-declares")),
                    player = player,
                    most = most
                )
            }
            Task::Offer { count } => {
                let number = 1 + record.offers().count();
                let key = voiced(key!("step-you-offer"), key!("step-offers"));
                tr!(self, key, player = player, number = number, total = count)
            }
            Task::Pick => tr!(self, voiced(key!("step-you-pick"), key!("step-picks")), player = player),
            _ => tr!(self, voiced(key!("step-you-choose"), key!("step-chooses")), player = player),
        }
    }

    /// Its side and its number, how many its player places, and where it may go.
    fn next_stone(self, record: &Record, zone: Zone, total: Option<usize>, sides: &[String; 2]) -> String {
        let (side, number) = (&sides[record.game.to_move().index()], record.game.move_count() + 1);
        let stone = match total {
            Some(total) => tr!(self, "step-stone-of", side = side, number = number, total = total),
            None => tr!(self, "step-stone", side = side, number = number),
        };
        match self.zone(zone, record.game.rules()) {
            Some(zone) => tr!(self, "step-stone-in-zone", stone = stone, zone = zone),
            None => stone,
        }
    }
}
