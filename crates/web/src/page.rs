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
const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

macro_rules! file {
    ($name:literal, $kind:expr) => {
        (concat!("/", $name), $kind, include_str!(concat!("../page/", $name)))
    };
}

const FILES: [(&str, &str, &str); 12] = [
    ("/", HTML, include_str!("../page/index.html")),
    file!("style.css", "text/css; charset=utf-8"),
    file!("icon.svg", "image/svg+xml"),
    file!("board.js", SCRIPT),
    file!("chart.js", SCRIPT),
    file!("dialogs.js", SCRIPT),
    file!("dom.js", SCRIPT),
    file!("main.js", SCRIPT),
    file!("panel.js", SCRIPT),
    file!("server.js", SCRIPT),
    file!("table.js", SCRIPT),
    file!("words.js", SCRIPT),
];

/// Adds the page to `others`.
pub fn routes(others: Router) -> Router {
    let add = |routes: Router, (path, kind, content): (&str, &'static str, &'static str)| {
        routes.route(path, get(async move || ([(header::CONTENT_TYPE, kind)], content)))
    };
    FILES.into_iter().fold(others, add).layer(middleware::map_response(protect))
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
