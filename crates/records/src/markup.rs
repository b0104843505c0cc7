//! Plain text from XML and HTML.

use std::borrow::Cow;

use quick_xml::escape;

/// These tags end a line.
const BREAKS: [&str; 5] = ["br", "/p", "/div", "/li", "/tr"];

/// Only characters and the standard entities are replaced, so the text never grows. Any other entity stays as it is.
pub fn unescaped(text: &str) -> Cow<'_, str> {
    let Some((plain, escapes)) = text.split_once('&') else { return text.into() };
    let resolve = |name: &str| escape::resolve_xml_entity(name).or((name == "nbsp").then_some(" "));
    let mut whole = plain.to_owned();
    for piece in escapes.split('&').map(|piece| format!("&{piece}")) {
        whole += escape::unescape_with(&piece, resolve).as_deref().unwrap_or(&piece);
    }
    whole.into()
}

/// The words of some HTML, without its tags.
pub fn plain_html(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let opens_tag = piece.starts_with(|c: char| c.is_ascii_alphabetic() || matches!(c, '/' | '!'));
        let Some((tag, after)) = piece.split_once('>').filter(|_| opens_tag) else {
            text.extend(["<", piece]);
            continue;
        };
        let name = tag.trim_end_matches('/').trim_end();
        text.extend(BREAKS.iter().any(|known| known.eq_ignore_ascii_case(name)).then_some('\n'));
        text += after;
    }
    unescaped(&text).trim().to_owned()
}
