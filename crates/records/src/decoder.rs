//! Decoding one game's texts, each by itself.

use std::borrow::Cow;

use crate::{Encoding, Note};

/// It remembers whether any failed.
pub struct Decoder {
    encoding: Encoding,
    has_errors: bool,
}

impl Decoder {
    pub fn new(encoding: Encoding) -> Decoder {
        Decoder { encoding, has_errors: false }
    }

    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    pub fn decode<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, str> {
        let (text, has_errors) = self.encoding.decode_part(bytes);
        self.has_errors |= has_errors;
        text
    }

    pub fn note(&self) -> Option<Note> {
        self.has_errors.then_some(Note::Undecoded(self.encoding))
    }
}
