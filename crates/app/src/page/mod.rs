//! What the page asks for beside a table's commands. Each request is answered from its own body, the caller's
//! [`Home`](crate::Home) and the [`Holdings`], so any back end can serve it. The page has no rules and no messages of
//! its own.

mod backup;
mod call;
mod file_name;
mod files;
mod games;
mod new_table;
mod picture;
mod puzzles;
mod review;
mod samples;
mod seats;
mod studies;
mod table_view;
mod teaching;
mod vocabulary;

use self::studies::{commands, explorer, opening, thinking};
pub use self::{
    call::{Answer, Call, Caller, Done, Parameters, Reply, reply},
    new_table::{LONGEST_THINKING, NewTable},
    seats::{Held, OpenedTable, OwnSeat, Seat, Seats},
    studies::{Holdings, VISITOR_COPY_BYTES},
    table_view::TableView,
    vocabulary::{Vocabulary, Welcome},
};

/// The routes at which a visitor may send more than a file's worth.
pub const RESTORING_PATHS: [&str; 2] = ["/api/study/restore", "/api/restore"];

/// One kind of request.
#[derive(Clone, Copy)]
pub struct Route {
    /// Its address.
    pub path: &'static str,
    /// What its body is.
    pub body: Body,
    /// Answers it.
    pub answer: fn(&Call) -> Answer,
}

/// What a request brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    /// Nothing.
    None,
    /// What takes little to work on.
    Light,
    /// What takes many times its own memory to work on, as a file does.
    Heavy,
}

const fn route(path: &'static str, body: Body, answer: fn(&Call) -> Answer) -> Route {
    Route { path, body, answer }
}

/// All but the requests about tables and the [`Vocabulary`], to which a back end adds what only it knows.
pub const ROUTES: &[Route] = &[
    route("/api/history", Body::None, games::history),
    route("/api/view", Body::Light, games::view),
    route("/api/views", Body::Light, games::views),
    route("/api/read", Body::Heavy, files::read),
    route("/api/write", Body::Light, files::write),
    route("/api/convert", Body::Heavy, files::convert),
    route("/api/link", Body::Light, files::link),
    route("/api/backup", Body::None, backup::back_up),
    route("/api/restore", Body::Heavy, backup::restore),
    route("/api/review", Body::Light, review::answer),
    route("/api/rules", Body::None, teaching::rules),
    route("/api/coach", Body::Light, teaching::coach),
    route("/api/retry", Body::Light, teaching::retry),
    route("/api/level", Body::Light, teaching::level),
    route("/api/puzzle", Body::Light, puzzles::answer),
    route("/api/studies", Body::None, opening::list),
    route("/api/study/open", Body::Heavy, opening::open),
    route("/api/study/restore", Body::Heavy, opening::restore),
    route("/api/study/delete", Body::Light, opening::delete),
    route("/api/study/command", Body::Light, commands::apply),
    route("/api/study/write", Body::Heavy, commands::write),
    route("/api/study/link", Body::Light, commands::link),
    route("/api/study/game", Body::Light, commands::game),
    route("/api/study/file", Body::Heavy, explorer::hold_file),
    route("/api/study/stored", Body::Heavy, explorer::hold_stored),
    route("/api/study/explore", Body::Light, explorer::explore),
    route("/api/study/analyse", Body::Light, thinking::analyse),
    route("/api/study/defences", Body::Light, thinking::defences),
    route("/api/study/prove", Body::Light, thinking::prove),
    route("/api/study/review", Body::Light, thinking::review),
];
