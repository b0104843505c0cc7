//! Whatever the words point to has a mark on the board, by its computed style.

use ::study::Puzzle;

use super::{learning::seated_after, *};

impl Browser {
    #[track_caller]
    fn marks(&mut self, wanted: &[(&str, &str)]) -> &mut Browser {
        for (point, marks) in wanted {
            assert_eq!(self.measure(&format!("marksOf({point:?})")), *marks, "{point}");
        }
        self
    }
}

#[test]
#[ignore = "needs a browser"]
fn the_last_move_of_a_small_board_keeps_its_frame_and_the_players_have_its_marks() {
    let (_home, server) = serve();
    let mut page = start(&server, &[("game", "tictactoe"), ("opponent", "human")]);
    for point in ["a1", "a2", "b1", "b2", "c1"] {
        page.play(point);
    }
    page.see("tic-tac-toe, 3x3").marks(&[("a1", "ring"), ("b1", "ring"), ("c1", "ring last"), ("b2", "")]);
    let colours = page.run(
        "const [stone, icon] = ['#a2', '.player > .o'].map((selector) => document.querySelector(selector));
         return [getComputedStyle(stone, '::before').borderTopColor, getComputedStyle(icon).color];",
    );
    assert_eq!(colours[0], colours[1]);

    page.start(&[("opponent", "minimax")]).click("#coaching").play("a1").has("#b2.o").play("b1").has("#c1.o");
    page.see("threatens to win at a3").marks(&[("a3", "ring !"), ("c1", "ring last")]);
}

#[test]
#[ignore = "needs a browser"]
fn the_coach_marks_each_point_that_it_names_and_a_step_leaves_its_line() {
    let (_home, server) = serve();
    let mut page = seated_after(&server, "h8 h9 i8 g9 g7 i9");
    page.click("#coaching").see("an open four at f9 or j9");
    page.marks(&[("g9", "ring"), ("i9", "ring last"), ("f9", "ring !"), ("j9", "ring !")]);
    page.play("a1").see("a1 leaves").marks(&[("a1", "?")]);

    page.click("#show-line").see("The coach's line").lacks("#moves [aria-current=true]");
    page.click("#earlier").see("Move 7 of 8").has("#a1.last").lacks(".winning");
    page.click("#show-line").see("The coach's line").click("#last").see("Your move").lacks(".winning");
}

#[test]
#[ignore = "needs a browser"]
fn the_lesson_on_the_forbidden_point_shows_it_and_it_can_be_played() {
    let (_home, server) = serve();
    let [four, _, five] = Puzzle::all()[10].solution() else { panic!("a win in two") };
    let mut page = Browser::open(&format!("http://{}/#puzzle/11", server.address));
    page.see("the forbidden point").marks(&[(&five.to_string(), "×")]);
    page.has(&format!("#{five}.open")).play(&four.to_string()).play(&five.to_string()).see("Solved!");
}
