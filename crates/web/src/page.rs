//! The page, which is embedded and loads nothing from elsewhere.

use axum::{
    Router,
    http::{HeaderValue, header},
    middleware,
    response::Response,
    routing::get,
};
use include_dir::{Dir, DirEntry, File, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");
const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Adds the page to `others`.
pub fn routes(others: Router) -> Router {
    add_folder(others, &PAGE).layer(middleware::map_response(protect))
}

fn add_folder(routes: Router, folder: &'static Dir) -> Router {
    folder.entries().iter().fold(routes, |routes, entry| match entry {
        DirEntry::Dir(inner) => add_folder(routes, inner),
        DirEntry::File(file) => add_file(routes, file),
    })
}

fn add_file(routes: Router, file: &'static File) -> Router {
    let Some(kind) = content_type(file) else { return routes };
    let name = file.path().to_string_lossy();
    let path = if name == "index.html" { "/".to_owned() } else { format!("/{name}") };
    routes.route(&path, get(async move || ([(header::CONTENT_TYPE, kind)], file.contents())))
}

/// `None` for what a browser has no use for, such as type declarations and the checkers' settings.
fn content_type(file: &File) -> Option<&'static str> {
    match file.path().extension()?.to_str()? {
        "html" => Some("text/html; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "css" => Some("text/css; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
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
