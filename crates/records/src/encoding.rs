//! The character set of a file's text.

use std::{borrow::Cow, fmt};

/// A character set, such as GBK.
///
/// ```
/// use records::Encoding;
///
/// assert_eq!(Encoding::of_label("GB2312").map(|gbk| gbk.to_string()).as_deref(), Some("GBK"));
/// assert_eq!(Encoding::of_label("klingon"), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// UTF-8, which is the default.
    pub const UTF_8: Encoding = Encoding(&encoding_rs::UTF_8_INIT);

    /// The character set with this label in the WHATWG Encoding Standard, in either case.
    pub fn of_label(label: &str) -> Option<Encoding> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding)
    }

    /// A whole file's text, and whether some of it did not decode. A byte-order mark overrules `self`.
    pub(crate) fn decode_file(self, bytes: &[u8]) -> (Cow<'_, str>, bool) {
        let (text, _, has_errors) = self.0.decode(bytes);
        (text, has_errors)
    }

    /// As [`decode_file`](Self::decode_file), for a part of a file, which has no byte-order mark.
    pub(crate) fn decode_part(self, bytes: &[u8]) -> (Cow<'_, str>, bool) {
        self.0.decode_without_bom_handling(bytes)
    }

    /// The bytes, and whether the set lacks some of the characters. UTF-16 is written as UTF-8.
    pub(crate) fn encode(self, text: &str) -> (Cow<'_, [u8]>, bool) {
        let (bytes, written_as, _) = self.0.encode(text);
        if written_as == encoding_rs::UTF_8 {
            return (bytes, false);
        }
        // The encoder does not report all that it replaces: Shift_JIS gives `¥` the byte of `\`.
        let lacks_some = written_as.decode_without_bom_handling(&bytes).0 != text;
        (bytes, lacks_some)
    }

    /// The encoding of the file's byte-order mark, or else `self`.
    pub(crate) fn unless_marked(self, bytes: &[u8]) -> Encoding {
        encoding_rs::Encoding::for_bom(bytes).map_or(self, |(marked, _)| Encoding(marked))
    }

    /// The text with any byte-order mark, if all of it decodes.
    pub(crate) fn decode_exactly(self, bytes: &[u8]) -> Option<Cow<'_, str>> {
        self.0.decode_without_bom_handling_and_without_replacement(bytes)
    }

    /// The bytes, if this is a form of UTF-16.
    pub(crate) fn encode_as_utf16(self, text: &str) -> Option<Vec<u8>> {
        let bytes_of = match self.0.name() {
            "UTF-16LE" => u16::to_le_bytes,
            "UTF-16BE" => u16::to_be_bytes,
            _ => return None,
        };
        Some(text.encode_utf16().flat_map(bytes_of).collect())
    }

    /// Whether brackets and letters can be found in the bytes before they are decoded.
    pub(crate) fn extends_ascii(self) -> bool {
        self.0.is_ascii_compatible()
    }
}

impl Default for Encoding {
    fn default() -> Encoding {
        Encoding::UTF_8
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}
