//! The six steps of Yixin-Board's Soosyrv opening. Each brings its own stones.

use std::{io::Write, time::Duration};

use ai::{Minimax, Player, Request};
use board_core::{Act, Decision, Game, Opening, OpeningRule, Point, Side};

use super::{Answer, Session, points_of, random_seed};
use crate::wire;

const RULE: OpeningRule = OpeningRule::Soosyrv8;
const MOST_OFFERS: u8 = 8;
/// How many acts come before each step, not counting the offers.
const ACTS_BEFORE: [usize; 6] = [0, 3, 4, 6, 7, 7];

impl<W: Write + Send> Session<W> {
    /// `step` is from 1 to 6. `declared` is the number of fifth moves, which steps 4 and 5 bring.
    pub(super) fn soosyrv_step(&mut self, step: usize, declared: &str) -> Answer {
        let list = if step == 1 { Vec::new() } else { self.input.lines_until_done()? };
        self.stones()?.replace_with_moves(&list)?;
        let points = self.stones()?.read_points(&list)?;
        self.stones()?.clear();
        let mut game = self.game()?;
        RULE.check_rules(game.rules()).map_err(|error| error.to_string())?;

        let mut opening = Opening::new(RULE);
        let earlier = acts_before(step, &game, &points, declared)?;
        apply(&mut opening, &mut game, &earlier)?;
        self.play(game.moves())?;

        // The third step is both a stone and a number.
        let questions = if step == 3 { 2 } else { 1 };
        let mut limits = self.settings.limits(game.rules(), Duration::ZERO);
        limits.time = limits.time.map(|time| time / questions);
        let mut player = Minimax::new(random_seed()).with_hash_bytes(0);
        let mut acts = Vec::new();
        for _ in 0..questions {
            let request = Request::new(&game).with_limits(limits).with_stop(self.input.stop_signal());
            let answer = player.open(&request, &opening).map_err(|error| error.to_string())?;
            apply(&mut opening, &mut game, &answer)?;
            acts.extend(answer);
        }
        self.tell_soosyrv(step, &acts)
    }

    fn tell_soosyrv(&mut self, step: usize, acts: &[Act]) -> Answer {
        let height = self.stones()?.height();
        let swap = |number: u8, swaps: bool| {
            format!("MESSAGE SOOSORV SWAP{number} {}", if swaps { "YES" } else { "NO" })
        };
        let points = points_of(acts);
        Ok(match (step, acts) {
            (2, &[Act::Decide(Decision::Take(side))]) => swap(1, side == Side::X),
            (3, &[_, Act::Decide(Decision::Declare(count))]) => {
                format!("{} {count}", self.place_in_opening("SOOSORV", &points)?)
            }
            (4, &[Act::Decide(Decision::Take(side))]) => swap(2, side == Side::O),
            (5, _) => {
                let offers = points.iter().map(|&point| wire::spaced_point_text(point, height));
                let words = ["REFRESH".to_owned()].into_iter().chain(offers).chain(["DONE".to_owned()]);
                Vec::from_iter(words.map(|word| format!("MESSAGE SOOSORV MOVE5 {word}"))).join("\n")
            }
            (6, &[Act::Place(point)]) => {
                self.stones()?.add(point);
                format!("MESSAGE SOOSORV MOVE5C {}", wire::spaced_point_text(point, height))
            }
            _ => self.place_in_opening("SOOSORV", &points)?,
        })
    }
}

/// What has led to `step`. Who has which side does not matter, so no swap is recorded.
fn acts_before(step: usize, empty: &Game, points: &[Point], declared: &str) -> Result<Vec<Act>, String> {
    let (stones, offers) = points.split_at(points.len().min(4));
    let offer_counts = if step == 6 { 1..=usize::from(MOST_OFFERS) } else { 0..=0 };
    let stone_count = [0, 3, 3, 4, 4, 4][step - 1];
    if stones.len() != stone_count || !offer_counts.contains(&offers.len()) {
        let and_offers =
            if step == 6 { format!(" and 1 to {MOST_OFFERS} fifth moves") } else { String::new() };
        return Err(format!("this step of Soosyrv needs {stone_count} stones{and_offers}"));
    }
    // Yixin-Board lets a person offer mirror images, which count as one here.
    let game = empty.clone().with_moves(stones.iter().copied()).map_err(|error| error.to_string())?;
    let offers = Opening::different_moves(&game, offers.iter().copied());
    let count = match step {
        4 | 5 => {
            let count = declared.parse().ok().filter(|count| (1..=MOST_OFFERS).contains(count));
            count.ok_or(format!("the number of fifth moves must be 1 to {MOST_OFFERS}"))?
        }
        _ => offers.len() as u8,
    };

    let mut acts: Vec<Act> = stones.iter().copied().map(Act::Place).collect();
    acts.insert(stones.len().min(3), Act::Decide(Decision::Take(Side::O)));
    acts.extend([Decision::Declare(count), Decision::Take(Side::X)].map(Act::Decide));
    acts.truncate(ACTS_BEFORE[step - 1]);
    acts.extend(offers.into_iter().map(|point| Act::Decide(Decision::Offer(point))));
    Ok(acts)
}

fn apply(opening: &mut Opening, game: &mut Game, acts: &[Act]) -> Result<(), String> {
    acts.iter().try_for_each(|&act| opening.apply(game, act)).map_err(|error| error.to_string())
}
