//! Connect Four on `Board`: stones fall, so the game has rules of its own.
//!
//! `cargo run -p board-core --example connect_four -- 4 4 5 5 6 6 7`

use board_core::{Board, Point, Side};

struct ConnectFour {
    board: Board,
    to_move: Side,
    winner: Option<Side>,
}

impl ConnectFour {
    fn drop_in(&mut self, column: u8) -> Result<(), String> {
        let mut points = (1..=self.board.height()).rev().map(|row| Point::new(column, row));
        let lowest = points.find(|&point| self.board.is_vacant(point) && self.winner.is_none());
        let point = lowest.ok_or(format!("column {column} cannot be played"))?;
        self.board.place(point, self.to_move).map_err(|error| error.to_string())?;
        if self.board.longest_run(point).is_some_and(|run| run.length() >= 4) {
            self.winner = Some(self.to_move);
        }
        self.to_move = self.to_move.opponent();
        Ok(())
    }
}

fn play(columns: &[u8]) -> Result<ConnectFour, Box<dyn std::error::Error>> {
    let mut game = ConnectFour { board: Board::new(7, 6)?, to_move: Side::X, winner: None };
    columns.iter().try_for_each(|&column| game.drop_in(column))?;
    Ok(game)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let columns: Result<Vec<u8>, _> = std::env::args().skip(1).map(|column| column.parse()).collect();
    let game = play(&columns?)?;
    println!("{}\nwinner: {:?}", game.board, game.winner);
    Ok(())
}

#[test]
fn stones_stack_up_to_a_diagonal_and_a_full_column_is_refused() {
    assert_eq!(play(&[1, 2, 2, 3, 3, 4, 3, 4, 4, 7, 4]).unwrap().winner, Some(Side::X));
    assert_eq!(play(&[1; 6]).unwrap().winner, None);
    assert!(play(&[1; 7]).is_err() && play(&[8]).is_err());
}
