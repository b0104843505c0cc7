use std::{
    fmt,
    hash::{Hash, Hasher},
};

use serde::{Deserialize, Serialize};

const BYTES: usize = 16;

/// An unguessable secret: 128 bits from the system, in hexadecimal.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Token(String);

impl Token {
    /// A new secret.
    pub fn random() -> Token {
        let mut bytes = [0; BYTES];
        getrandom::fill(&mut bytes).expect("the system has a source of randomness");
        Token(format!("{:032x}", u128::from_le_bytes(bytes)))
    }

    /// `None` unless `text` has a token's form.
    pub fn parse(text: &str) -> Option<Token> {
        let is_token = text.len() == 2 * BYTES && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_token.then(|| Token(text.to_ascii_lowercase()))
    }
}

/// The time that this takes tells nothing of where two tokens differ.
impl PartialEq for Token {
    fn eq(&self, other: &Token) -> bool {
        constant_time_eq::constant_time_eq(self.0.as_bytes(), other.0.as_bytes())
    }
}

impl Hash for Token {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
