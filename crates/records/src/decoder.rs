//! Decoding one game's texts, each by itself, and telling a few damaged characters from a wrong encoding.

use std::borrow::Cow;

use crate::{Encoding, Note};

/// Text in another encoding fails in most of its characters, or at least in one of some hundred.
const FEW: usize = 10;
const SOUND_FOR_EACH_OF_FEW: usize = 4;
const SOUND_FOR_EACH_OF_MANY: usize = 1000;

/// It counts the characters outside ASCII.
pub struct Decoder {
    encoding: Encoding,
    damaged: usize,
    sound: usize,
}

impl Decoder {
    pub fn new(encoding: Encoding) -> Decoder {
        Decoder { encoding, damaged: 0, sound: 0 }
    }

    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    pub fn decode<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, str> {
        self.count(self.encoding.decode_part(bytes))
    }

    /// A byte-order mark overrules the encoding.
    pub fn decode_file<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, str> {
        self.count(self.encoding.decode_file(bytes))
    }

    fn count<'a>(&mut self, (text, has_errors): (Cow<'a, str>, bool)) -> Cow<'a, str> {
        if !text.is_ascii() {
            let damaged = if has_errors { text.matches(char::REPLACEMENT_CHARACTER).count() } else { 0 };
            self.damaged += damaged;
            self.sound += text.chars().filter(|c| !c.is_ascii()).count() - damaged;
        }
        text
    }

    pub fn note(&self) -> Option<Note> {
        let sound_for_each = self.sound.checked_div(self.damaged)?;
        let least = if self.damaged <= FEW { SOUND_FOR_EACH_OF_FEW } else { SOUND_FOR_EACH_OF_MANY };
        Some(if sound_for_each >= least {
            Note::DamagedCharacters(self.damaged)
        } else {
            Note::Undecoded(self.encoding)
        })
    }
}
