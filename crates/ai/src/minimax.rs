use std::{fmt, time::Duration};

use board_core::{Act, Game, Opening, Point, Position};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    Choice, Level, Limits, Player, PlayerError, Request, endgame,
    engine::{Aim, Engine, Noise, Report, Task},
    level::Handicap,
    player::open_by_seed,
    shortsighted,
};

/// The move that full-strength [`Minimax`] finds within `time`.
///
/// ```
/// use std::time::Duration;
/// use board_core::{Game, MoveList, Rules};
///
/// let mut game = Game::from_moves(Rules::TIC_TAC_TOE, "a1 b2 b1".parse::<MoveList>()?)?;
/// game.play(ai::best_move(&game, Duration::from_secs(1))?)?;
/// assert_eq!(game.last_move(), Some("c1".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The game is over.
pub fn best_move(game: &Game, time: Duration) -> Result<Point, PlayerError> {
    let request = Request::new(game).with_limits(Limits::NONE.with_time(time));
    Ok(Minimax::new(0).choose(&request)?.point)
}

/// The searching player: alpha-beta with iterative deepening. At full strength it also uses the
/// [`Solver`](crate::Solver) once few points are vacant.
///
/// With one thread, the same seed and the same requests limited by nodes or depth, it gives the
/// same answers, and uses no clock, thread or system randomness.
///
/// ```
/// use ai::{Limits, Minimax, Player, Request, Score};
/// use board_core::{Game, MoveList, Rules};
///
/// let game = Game::from_moves(Rules::GOMOKU, "h8 a1 i8 a3 j8 a5".parse::<MoveList>()?)?;
/// let request = Request::new(&game).with_limits(Limits::NONE.with_nodes(10_000));
/// assert_eq!(Minimax::new(7).choose(&request)?.score, Some(Score::Win(3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Minimax {
    pub(crate) engine: Engine,
    pub(crate) handicap: Handicap,
    rng: Xoshiro256PlusPlus,
}

impl Minimax {
    /// A size of hash table that suits an analysis of some seconds.
    pub const ANALYSIS_HASH_BYTES: usize = 128 << 20;

    /// Full strength on one thread, with a 16 MiB hash table.
    pub fn new(seed: u64) -> Minimax {
        Minimax {
            engine: Engine::new(),
            handicap: Handicap::NONE,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    /// Plays at `level` instead of full strength.
    ///
    /// ```
    /// use ai::{Level, Minimax, Player, Request};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::GOMOKU, "h8 i9".parse::<MoveList>()?)?;
    /// let mut player = Minimax::new(7).with_level(Level::ALL[4]);
    /// assert!(player.choose(&Request::new(&game))?.nodes <= Some(300));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_level(self, level: Level) -> Minimax {
        Minimax { handicap: level.handicap(), ..self }
    }

    /// Sets the most that the hash table may take, from 64 KiB up. It is smaller while the searches
    /// are too short to need that much, or if the system refuses the memory.
    ///
    /// ```
    /// use ai::{Minimax, Player, Request, Score};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::GOMOKU, "h8 a1 i8 a3 j8 a5".parse::<MoveList>()?)?;
    /// let mut player = Minimax::new(0).with_hash_bytes(256 << 20);
    /// assert_eq!(player.choose(&Request::new(&game))?.score, Some(Score::Win(3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_hash_bytes(mut self, bytes: usize) -> Minimax {
        self.engine.set_hash_bytes(bytes);
        self
    }

    /// Searches on this many threads, from 1 to 256. Each needs up to 3 MiB beside the table. On
    /// `wasm32-unknown-unknown` there is always one.
    ///
    /// ```
    /// use ai::{Limits, Minimax, Player, Request};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::GOMOKU, "h8 i9".parse::<MoveList>()?)?;
    /// // The threads share the nodes.
    /// let request = Request::new(&game).with_limits(Limits::NONE.with_nodes(10_000));
    /// assert!(Minimax::new(0).with_threads(2).choose(&request)?.nodes <= Some(10_000));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Minimax {
        self.engine.set_threads(threads);
        self
    }

    /// Forgets what earlier searches found.
    ///
    /// ```
    /// use ai::{Limits, Minimax, Request};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::GOMOKU, "h8 i9 j9".parse::<MoveList>()?)?;
    /// let request = Request::new(&game).with_limits(Limits::NONE.with_depth(8));
    /// let mut player = Minimax::new(0);
    /// let first = player.analyse(&request, 1, &|_| {})?;
    /// player.clear_hash();
    /// let second = player.analyse(&request, 1, &|_| {})?;
    /// assert_eq!(first, second);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clear_hash(&mut self) {
        self.engine.clear_hash();
    }

    /// About how many bytes of the hash table hold results.
    ///
    /// ```
    /// use ai::{Limits, Minimax, Player, Request};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::GOMOKU, "h8 i9".parse::<MoveList>()?)?;
    /// let mut player = Minimax::new(0).with_hash_bytes(1 << 20);
    /// player.choose(&Request::new(&game).with_limits(Limits::NONE.with_nodes(10_000)))?;
    /// assert!((1..=1 << 20).contains(&player.hash_bytes_used()));
    /// player.clear_hash();
    /// assert_eq!(player.hash_bytes_used(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hash_bytes_used(&self) -> usize {
        self.engine.hash_bytes_used()
    }

    /// The best `lines` moves, best first, each with its own score and line; fewer only if there are
    /// no more, or no time to search them. `progress` hears them after each depth.
    ///
    /// A forced line goes on to the winning move. The search ends before its limits once every line is
    /// forced. Without a limit of time or nodes, it ends five million nodes after the best one is.
    ///
    /// ```
    /// use ai::{Limits, Minimax, Request, Score};
    /// use board_core::{Game, MoveList, Rules};
    ///
    /// let game = Game::from_moves(Rules::TIC_TAC_TOE, "a1 b2 b1".parse::<MoveList>()?)?;
    /// let request = Request::new(&game).with_limits(Limits::NONE.with_nodes(10_000));
    /// let lines = Minimax::new(0).analyse(&request, 2, &|_| {})?;
    /// assert_eq!(lines[0].point.to_string(), "c1");
    /// assert_eq!(lines[1].score, Some(Score::Loss(2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The game is over, or none of the request's candidates is legal.
    pub fn analyse(
        &mut self,
        request: &Request,
        lines: usize,
        progress: &(dyn Fn(&[Choice]) + Sync),
    ) -> Result<Vec<Choice>, PlayerError> {
        request.check_answerable()?;
        Ok(self.best_lines(request, lines.max(1), Aim::Analysis, Some(progress)))
    }

    /// There is at least one. The request must be answerable. Scores are not misjudged, as they are
    /// in play.
    pub(crate) fn best_lines(
        &mut self,
        request: &Request,
        lines: usize,
        aim: Aim,
        report: Option<Report>,
    ) -> Vec<Choice> {
        self.noisy_lines(request, lines, aim, report, 0)
    }

    fn noisy_lines(
        &mut self,
        request: &Request,
        lines: usize,
        aim: Aim,
        report: Option<Report>,
        amplitude: i32,
    ) -> Vec<Choice> {
        let noise = Noise { seed: self.rng.random(), amplitude };
        let task = Task { node_cap: self.handicap.nodes(request.game().rules()), noise, lines, aim, report };
        endgame::search(&mut self.engine, request, task)
    }

    fn search(&mut self, request: &Request) -> Choice {
        let report = |lines: &[Choice]| request.report(|| lines[0].clone());
        self.noisy_lines(
            request,
            1,
            Aim::Play,
            request.has_listener().then_some(&report),
            self.handicap.noise,
        )
        .swap_remove(0)
    }

    /// Now and then a weak level carries on with its own plan, as a person does who has not
    /// noticed the last move. It never overlooks its own win.
    fn overlook_last_move(&mut self, request: &Request) -> Option<Choice> {
        let (position, unnoticed) = (request.game().position(), request.game().last_move()?);
        let (board, own) = (position.board(), position.to_move());
        let can_win = |side| board.points().any(|point| position.would_win(point, side));
        let roll = self.rng.random_range(0..100);
        if roll >= self.handicap.oversight_percent
            || can_win(own)
            || (roll >= self.handicap.blunder_percent && can_win(own.opponent()))
        {
            return None;
        }
        let seen = board.points().filter(|&point| point != unnoticed);
        let stones = seen.filter_map(|point| Some((point, board.get(point)?)));
        let imagined =
            Game::from_position(Position::set_up(position.rules(), stones, position.to_move()).ok()?);
        let request = request.clone().with_game(&imagined).silent();
        request.check_answerable().ok()?;
        let point = self.search(&request).point;
        position.check(point).is_ok().then(|| Choice::new(point))
    }

    fn play_shortsightedly(&mut self, request: &Request) -> Option<Choice> {
        let percent = self.handicap.shortsighted_percent;
        let is_liable = percent > 0 && shortsighted::suits(request.game().rules());
        if !is_liable || !self.rng.random_ratio(percent, 100) {
            return None;
        }
        shortsighted::choose(request, &mut self.rng).map(Choice::new)
    }
}

impl Player for Minimax {
    fn choose(&mut self, request: &Request) -> Result<Choice, PlayerError> {
        request.check_answerable()?;
        let lapse = self.overlook_last_move(request).or_else(|| self.play_shortsightedly(request));
        Ok(lapse.unwrap_or_else(|| self.search(request)))
    }

    fn open(&mut self, request: &Request, opening: &Opening) -> Result<Vec<Act>, PlayerError> {
        let seed = self.rng.random();
        open_by_seed(self, request, opening, seed)
    }
}

impl fmt::Debug for Minimax {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Minimax").finish_non_exhaustive()
    }
}
