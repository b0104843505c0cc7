//! The page's files, as the server hands them out.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
    path::Path,
};

use tempfile::tempdir;

use crate::server::Server;

/// The path and the text of each file in a folder of the page, at any depth.
fn files_in(folder: &str) -> Vec<(String, String)> {
    let on_disk = |path: &str| Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("page{path}"));
    let mut files = Vec::new();
    for entry in fs::read_dir(on_disk(folder)).unwrap() {
        let path = format!("{folder}/{}", entry.unwrap().file_name().to_str().unwrap());
        if on_disk(&path).is_dir() {
            files.extend(files_in(&path));
        } else {
            let text = fs::read_to_string(on_disk(&path)).unwrap();
            files.push((path, text));
        }
    }
    files
}

/// The response's head and body.
fn get(server: &Server, path: &str) -> (String, String) {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    let request = format!("GET {path} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n", server.address);
    stream.write_all(request.as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    let (head, body) = response.split_once("\r\n\r\n").unwrap();
    (head.to_owned(), body.to_owned())
}

#[test]
fn every_file_that_a_browser_needs_is_served_and_protected_and_no_other() {
    let home = tempdir().unwrap();
    let server = Server::start(home.path(), &[]);
    let files = files_in("");
    assert!(files.iter().any(|(path, _)| path == "/core/types.d.ts"));
    for (path, text) in files {
        let (head, body) = get(&server, path.strip_suffix("index.html").unwrap_or(&path));
        let kind = match path.rsplit_once('.').unwrap().1 {
            "html" => "text/html",
            "js" => "text/javascript",
            "css" => "text/css",
            "svg" => "image/svg+xml",
            "ts" | "json" => {
                assert!(head.starts_with("HTTP/1.1 404"), "{path}: {head}");
                continue;
            }
            _ => panic!("{path} is of no known kind"),
        };
        let content_type = format!("content-type: {kind}");
        for line in [&content_type, "content-security-policy: default-src 'self'", "nosniff", "no-store"] {
            assert!(head.contains(line), "{path}: {head}");
        }
        assert_eq!(body, text, "{path}");
    }
}

#[test]
fn every_word_that_the_page_asks_for_is_sent() {
    let home = tempdir().unwrap();
    let words = Server::start(home.path(), &[]).call("words", "", "").1["words"].take();
    let page: String = files_in("").into_iter().map(|(_, text)| text).collect();
    let after = |marker| page.split(marker).skip(1).filter_map(|rest| rest.split('"').next());
    let asked: Vec<&str> = ["word(\"", "data-word=\"", "data-label=\""].into_iter().flat_map(after).collect();
    assert!(asked.len() > 40);
    assert_eq!(asked.into_iter().filter(|key| words.get(key).is_none()).collect::<Vec<_>>(), [""; 0]);
}
