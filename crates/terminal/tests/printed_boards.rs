//! Every board that our programs print reads back as the same position.

use board_core::{Game, MoveList, Opening, OpeningRule, Position, Rule, Rules, Side};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use records::{Diagram, ReadOptions, Record};
use terminal::{Rows, TextForm, View, ViewOptions};
use words::Lang;

fn random_game(random: &mut Xoshiro256PlusPlus) -> Game {
    let side = |random: &mut Xoshiro256PlusPlus| *[3, 4, 7, 9, 10, 15, 26].choose(random).unwrap();
    let (width, height) = (side(random), side(random));
    let rules = Rules::new(width, height, random.random_range(3..=width.min(height).min(6)), Rule::Freestyle);
    let mut game = Game::new(*[rules.unwrap(), Rules::RENJU].choose(random).unwrap());
    for _ in 0..*[0, 1, 2, 3, 8, 9, 40, 161].choose(random).unwrap() {
        let legal = Vec::from_iter(
            game.position().board().points().filter(|&point| game.position().check(point).is_ok()),
        );
        legal.choose(random).into_iter().for_each(|&point| _ = game.play(point));
    }
    game
}

fn read_back(text: &str) -> Position {
    let games = records::read_stream(text.as_bytes(), ReadOptions::default());
    match games.as_deref() {
        Ok([Ok(record)]) => *record.game.position(),
        other => panic!("{other:?}\n{text}"),
    }
}

fn printed(record: &Record, options: ViewOptions, form: TextForm, lang: Lang) -> String {
    let board = View::new(options, record, lang).draw(&Diagram::of(record), form);
    format!("{}\n\n{board}\n{}", lang.rules(record.game.rules()), lang.result(record))
}

#[test]
fn a_board_reads_back_in_every_form_language_and_direction() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..1500 {
        let record = Record::new(random_game(&mut random));
        let marks = [None, None, Some("●○"), Some("*#"), Some("BW"), Some("X@")].choose(&mut random).unwrap();
        let rows = *[None, Some(Rows::Up), Some(Rows::Down)].choose(&mut random).unwrap();
        let options = ViewOptions { rows, marks: marks.map(|marks| marks.parse().unwrap()) };
        let form = TextForm { has_grid: random.random(), has_numbers: random.random() };
        let text = printed(&record, options, form, *[Lang::EN, Lang::ZH].choose(&mut random).unwrap());
        assert_eq!(read_back(&text), *record.game.position(), "{text}");
    }
}

#[test]
fn a_board_alone_keeps_its_stones_and_the_side_to_move() {
    let stones = [("h8", Side::X), ("i8", Side::X), ("j8", Side::X)]
        .map(|(point, side)| (point.parse().unwrap(), side));
    let mut game = Game::from_position(Position::set_up(Rules::GOMOKU, stones, Side::O).unwrap());
    game.play("a1".parse().unwrap()).unwrap();
    let text = ViewOptions::default().draw(&Record::new(game.clone()), Lang::EN);
    assert_eq!(read_back(&text), *game.position());
}

#[test]
fn the_marks_of_an_opening_are_no_stones() {
    let mut record =
        Record::new(Game::from_moves(Rules::RENJU, "h8 i9".parse::<MoveList>().unwrap()).unwrap());
    record.set_opening(Some(Opening::new(OpeningRule::Rif)));
    let text = printed(&record, ViewOptions::default(), TextForm::default(), Lang::EN);
    assert!(text.contains('+'));
    assert_eq!(read_back(&text), *record.game.position());
}

#[test]
fn the_heading_of_tic_tac_toe_reads_back_as_its_rules() {
    for lang in [Lang::EN, Lang::ZH] {
        let text =
            format!("{}\n\n   a b c\n1  . . .\n2  . X .\n3  . . .\n", lang.heading_of(Rules::TIC_TAC_TOE));
        let read = records::read(text.as_bytes(), records::Format::TextDiagram, Default::default());
        let record = read.unwrap().remove(0).unwrap();
        assert_eq!(record.game.rules(), Rules::TIC_TAC_TOE);
        assert!(!record.notes.contains(&records::Note::RuleAssumed));
    }
}
