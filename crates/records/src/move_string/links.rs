//! Finding the links in a line, and reading their games.

use super::{titles, tokens::is_separator};
use crate::{
    Cause, GameTree, Note, Place, Quote, ReadError, ReadOptions, own_link, playok, renju_tool, text,
};

/// These close the sentence that a link was pasted in.
const PUNCTUATION: [char; 10] = ['.', ',', ';', '!', '?', ')', ']', '>', '"', '\''];

#[derive(Clone, Copy)]
pub enum Link<'a> {
    /// Its moves are read like any others.
    Gomocalc(&'a str),
    Own(&'a str),
    PlayOk(&'a str),
    RenjuTool(&'a str),
    /// RenjuNet's links hold only a number.
    RenjuNet,
}

/// A link, with the text of its line on either side.
pub struct Found<'a> {
    pub before: &'a str,
    address: &'a str,
    pub link: Link<'a>,
    pub after: &'a str,
}

pub fn first_in(line: &str) -> Option<Found<'_>> {
    let mut rest = Some(line).filter(|line| line.contains(['#', '=', '/']))?;
    while let Some(start) = rest.find(|c: char| c.is_ascii_graphic()) {
        let word = &rest[start..];
        let (address, after) = word.split_at(word.bytes().take_while(u8::is_ascii_graphic).count());
        if let Some(link) = Link::of(address) {
            return Some(Found { before: &line[..line.len() - word.len()], address, link, after });
        }
        rest = after;
    }
    None
}

/// The moves of a text that is a link to Gomocalc, and nothing else.
#[cfg(feature = "unstable-text")]
pub fn gomocalc_moves(text: &str) -> Option<&str> {
    match first_in(text.trim())? {
        Found { before: "", link: Link::Gomocalc(moves), after: "", .. } => Some(moves),
        _ => None,
    }
}

impl Found<'_> {
    /// The game of a link in the line with this `number`. If it has wrapped, the rest of it is taken from `lines`.
    pub fn read<'b>(
        &self,
        number: usize,
        next: Option<&Found>,
        lines: &mut (impl Iterator<Item = (usize, &'b str)> + Clone),
        options: ReadOptions,
    ) -> Result<GameTree, ReadError> {
        let remark = next.map_or(self.after, |next| next.before).trim_start_matches(is_separator);
        let plain = text::fold(remark);
        // It may be the rest of the link.
        if !text::is_title(&plain) || titles::may_hide_move(&plain) {
            return Err(Cause::unreadable_in_line(remark, number));
        }
        let joined =
            (self.after.is_empty() && !self.link.is_whole()).then(|| unwrapped(self.address, number, lines));
        let link = joined.as_ref().and_then(|joined| Link::of(joined.as_ref()?)).unwrap_or(self.link);
        let mut tree = link.read(options).map_err(|error| error.cause.at(Place::Line(number)))?;
        tree.info.notes.extend((!remark.is_empty()).then(|| Note::WordSkipped(number, Quote::of(remark))));
        Ok(tree)
    }
}

/// `address` and the lines below it, if together they are a whole link.
fn unwrapped<'a>(
    address: &str,
    number: usize,
    lines: &mut (impl Iterator<Item = (usize, &'a str)> + Clone),
) -> Option<String> {
    let goes_on = |&(expected, (number, line)): &(usize, (usize, &str))| {
        number == expected && line.bytes().all(|byte| byte.is_ascii_graphic()) && Link::of(line).is_none()
    };
    let parts =
        Vec::from_iter((number + 1..).zip(lines.clone()).take_while(goes_on).map(|(_, (_, line))| line));
    let joined = address.to_owned() + &parts.concat();
    Link::of(&joined).filter(|link| link.is_whole())?;
    lines.take(parts.len()).for_each(drop);
    Some(joined)
}

impl<'a> Link<'a> {
    fn of(address: &'a str) -> Option<Link<'a>> {
        let address = address.trim_end_matches(PUNCTUATION);
        if let Some(code) = own_link::code_in(address) {
            return Some(Link::Own(code));
        }
        if let Some(code) = playok::link::code_in(address) {
            return Some(Link::PlayOk(code));
        }
        if let Some((site, moves)) = address.split_once("#/") {
            return is_site(site).then_some(Link::Gomocalc(moves));
        }
        let small = address.to_ascii_lowercase();
        if small.contains("renju.net/") && small.contains("game") {
            return Some(Link::RenjuNet);
        }
        let site = address.split('#').next().unwrap_or_default();
        renju_tool::link::code_in(address).filter(|_| site.is_empty() || is_site(site)).map(Link::RenjuTool)
    }

    /// Whether it cannot go on in the next line.
    fn is_whole(self) -> bool {
        match self {
            Link::Own(code) => own_link::is_whole(code),
            Link::PlayOk(code) => playok::link::is_whole(code),
            Link::RenjuTool(code) => renju_tool::link::is_whole(code),
            Link::Gomocalc(_) | Link::RenjuNet => true,
        }
    }

    fn read(self, options: ReadOptions) -> Result<GameTree, ReadError> {
        match self {
            Link::Own(code) => own_link::read(code, options),
            Link::PlayOk(code) => playok::link::read(code, options),
            Link::RenjuTool(code) => Ok(renju_tool::link::read(code, options)?),
            Link::Gomocalc(_) | Link::RenjuNet => Err(Cause::LinkWithoutGame.into()),
        }
    }
}

/// Moves may have dots or slashes between them, but have no word.
fn is_site(text: &str) -> bool {
    text.contains(['.', '/'])
        && text.as_bytes().windows(3).any(|letters| letters.iter().all(u8::is_ascii_alphabetic))
}
