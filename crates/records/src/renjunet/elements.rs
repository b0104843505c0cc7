//! The XML of a database. Each game is parsed by itself, so that a broken one cannot swallow the next.
//! The parser knows no document types, and so never fetches or expands an entity.

use std::borrow::Cow;

use quick_xml::{
    Reader,
    events::{BytesStart, Event, attributes::Attribute},
};

use crate::{Cause, Encoding, markup, text};

const GAME_TAG: &str = "<game";
/// No tag begins between these.
const ASIDES: [(&str, &str); 2] = [("<!--", "-->"), ("<![CDATA[", "]]>")];

/// A text, cut before each game. The first piece is what stands before them.
#[derive(Default)]
pub struct Pieces {
    /// Where the next game begins.
    at: Option<usize>,
    lines_before: usize,
}

impl Pieces {
    /// With the number of its first line.
    pub fn next<'a>(&mut self, text: &'a str) -> Option<(usize, &'a str)> {
        let (start, search_from) = self.at.map_or((0, 0), |at| (at, at + GAME_TAG.len()));
        let end = search_from + before_game(text.get(search_from..)?);
        let (line, piece) = (self.lines_before + 1, &text[start..end]);
        self.at = Some(end);
        self.lines_before += text::line_ends(piece);
        Some((line, piece))
    }
}

/// How many bytes come before the first game, or before the end.
fn before_game(text: &str) -> usize {
    let mut rest = text;
    while let Some(tag) = rest.find('<').map(|at| &rest[at..]) {
        let is_game = tag.split_at_checked(GAME_TAG.len()).is_some_and(|(name, after)| {
            name.eq_ignore_ascii_case(GAME_TAG) && !after.starts_with(char::is_alphanumeric)
        });
        if is_game {
            return text.len() - tag.len();
        }
        rest = match ASIDES.iter().find(|(opening, _)| tag.starts_with(opening)) {
            Some((_, closing)) => tag.split_once(closing).map_or("", |(_, after)| after),
            None => &tag[1..],
        };
    }
    text.len()
}

pub fn reader(xml: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(xml);
    let config = reader.config_mut();
    config.allow_dangling_amp = true;
    config.allow_unmatched_ends = true;
    config.check_end_names = false;
    config.expand_empty_elements = true;
    reader
}

pub fn declared_encoding(bytes: &[u8]) -> Option<Encoding> {
    let start = bytes[..bytes.len().min(200)].utf8_chunks().next()?.valid();
    let Event::Decl(declaration) = reader(start).read_event().ok()? else { return None };
    Encoding::of_label(&declaration.encoding()?.ok()?)
}

/// An item of one of the lists.
#[derive(Default)]
pub struct Element<'a> {
    attributes: Vec<Attribute<'a>>,
    pub moves: String,
    pub info: String,
}

impl<'a> Element<'a> {
    pub fn of(tag: &'a BytesStart) -> Result<Element<'a>, Cause> {
        let attributes = tag.attributes().with_checks(false).collect::<Result<_, _>>();
        let attributes = attributes.map_err(|_| Cause::unreadable(tag))?;
        Ok(Element { attributes, ..Element::default() })
    }

    /// Empty if there is none.
    pub fn attribute(&self, name: &str) -> Cow<'_, str> {
        let found = self.attributes.iter().find(|found| found.key.into_inner().eq_ignore_ascii_case(name));
        found.map(|found| markup::unescaped(&found.value)).unwrap_or_default()
    }
}

/// Gives `take` the game that `piece` begins with.
pub fn with_game<T>(piece: &str, take: impl FnOnce(&Element) -> Result<T, Cause>) -> Result<T, Cause> {
    let mut reader = reader(piece);
    let Ok(Event::Start(tag)) = reader.read_event() else { return Err(Cause::Unclosed) };
    let mut game = Element::of(&tag)?;
    // The name of the open child, in small letters.
    let mut child = String::new();
    loop {
        let words = match reader.read_event().map_err(|_| Cause::Unclosed)? {
            Event::Start(tag) if child.is_empty() => {
                child = tag.name().into_inner().to_ascii_lowercase();
                continue;
            }
            Event::End(tag) if tag.name().into_inner().eq_ignore_ascii_case(&child) => {
                child.clear();
                " ".into()
            }
            Event::End(tag) if tag.name().into_inner().eq_ignore_ascii_case("game") => return take(&game),
            Event::Text(words) => words.into_inner(),
            Event::CData(words) => words.into_inner(),
            Event::GeneralRef(name) => markup::unescaped(&format!("&{};", &*name)).into_owned().into(),
            Event::Eof => return Err(Cause::CutOff),
            _ => " ".into(),
        };
        match child.as_str() {
            "move" => game.moves += &words,
            "" if words.trim().is_empty() => game.moves.push(' '),
            "" => return Err(Cause::unreadable(&words)),
            "info" => game.info += &words,
            _ if text::is_title(&words) => game.info += &words,
            _ => return Err(Cause::unreadable(&format!("<{child}>"))),
        }
    }
}
