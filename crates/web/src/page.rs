//! The page, which is embedded and loads nothing from elsewhere.

use axum::{
    Router,
    http::{HeaderValue, header},
    middleware,
    response::Response,
    routing::get,
};

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";
const IMAGE: &str = "image/svg+xml";
const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

macro_rules! file {
    ($name:literal, $kind:expr) => {
        (concat!("/", $name), $kind, include_str!(concat!("../page/", $name)))
    };
}

const FILES: &[(&str, &str, &str)] = &[
    ("/", HTML, include_str!("../page/index.html")),
    file!("board.css", STYLE),
    file!("game.css", STYLE),
    file!("home.css", STYLE),
    file!("icon.svg", IMAGE),
    file!("learning.css", STYLE),
    file!("study.css", STYLE),
    file!("style.css", STYLE),
    file!("wood.svg", IMAGE),
    file!("archive.js", SCRIPT),
    file!("attention.js", SCRIPT),
    file!("board.js", SCRIPT),
    file!("chart.js", SCRIPT),
    file!("clock.js", SCRIPT),
    file!("coach.js", SCRIPT),
    file!("commands.js", SCRIPT),
    file!("connection.js", SCRIPT),
    file!("database.js", SCRIPT),
    file!("dom.js", SCRIPT),
    file!("download.js", SCRIPT),
    file!("finished.js", SCRIPT),
    file!("guide.js", SCRIPT),
    file!("home.js", SCRIPT),
    file!("library.js", SCRIPT),
    file!("lines.js", SCRIPT),
    file!("main.js", SCRIPT),
    file!("new-table.js", SCRIPT),
    file!("panel.js", SCRIPT),
    file!("players.js", SCRIPT),
    file!("puzzle-page.js", SCRIPT),
    file!("router.js", SCRIPT),
    file!("second-go.js", SCRIPT),
    file!("seats.js", SCRIPT),
    file!("server.js", SCRIPT),
    file!("setup.js", SCRIPT),
    file!("sharing.js", SCRIPT),
    file!("signs.js", SCRIPT),
    file!("slips.js", SCRIPT),
    file!("sound.js", SCRIPT),
    file!("step-keys.js", SCRIPT),
    file!("storage.js", SCRIPT),
    file!("study-author.js", SCRIPT),
    file!("study-comment.js", SCRIPT),
    file!("study-copies.js", SCRIPT),
    file!("study-explorer.js", SCRIPT),
    file!("study-finding.js", SCRIPT),
    file!("study-link.js", SCRIPT),
    file!("study-list.js", SCRIPT),
    file!("study-page.js", SCRIPT),
    file!("study-panel.js", SCRIPT),
    file!("study-thinking.js", SCRIPT),
    file!("study-tools.js", SCRIPT),
    file!("study-tree.js", SCRIPT),
    file!("study.js", SCRIPT),
    file!("table-panel.js", SCRIPT),
    file!("table.js", SCRIPT),
    file!("thumbnail.js", SCRIPT),
    file!("tick.js", SCRIPT),
    file!("ticker.js", SCRIPT),
    file!("uploads.js", SCRIPT),
    file!("viewer.js", SCRIPT),
    file!("words.js", SCRIPT),
];

/// Adds the page to `others`.
pub fn routes(others: Router) -> Router {
    let add = |routes: Router, (path, kind, content): (&str, &'static str, &'static str)| {
        routes.route(path, get(async move || ([(header::CONTENT_TYPE, kind)], content)))
    };
    FILES.iter().copied().fold(others, add).layer(middleware::map_response(protect))
}

async fn protect(mut response: Response) -> Response {
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
