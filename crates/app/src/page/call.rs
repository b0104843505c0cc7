//! One request, and its answer.

use std::sync::Arc;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use words::{Lang, Message, MessageKey, key, message, parse_number, parse_size};

use super::Holdings;
use crate::{BoardWish, Errand, Failure, Home, Host, Job};

/// A request, read whole.
pub struct Call {
    /// The machine, as the caller has it.
    pub host: Arc<dyn Host>,
    /// What is held between requests.
    pub holdings: Arc<Holdings>,
    /// Who is asking.
    pub caller: Caller,
    /// The language to answer in.
    pub lang: Lang,
    /// From its address.
    pub parameters: Parameters,
    /// JSON, or a file.
    pub body: Arc<Vec<u8>>,
}

/// Who is asking.
pub struct Caller {
    /// Whether the machine is theirs. No limit for visitors then applies.
    pub is_owner: bool,
    /// What their holdings are found by, if they have given it.
    pub secret: Option<String>,
    /// Whose share of the machine they draw on.
    pub share: String,
}

/// What a request's address may say.
#[derive(Default, Deserialize)]
pub struct Parameters {
    /// Whether the body is a pasted text, and not a file.
    #[serde(default)]
    pub(super) pasted: bool,
    /// The page's name for the games that it sends.
    pub(super) collection: Option<String>,
    /// A file's name, whose extension tells its format. It never reaches the disk.
    pub name: Option<String>,
    /// The name of the file that it is converted to.
    pub(super) to: Option<String>,
    /// Which of its games, from 1.
    pub(super) index: Option<usize>,
    pub(super) encoding: Option<String>,
    /// How many of a record's moves to show.
    pub(super) after: Option<usize>,
    pub(super) rule: Option<board_core::Rule>,
    pub(super) size: Option<String>,
    pub(super) k: Option<String>,
    pub(super) opening: Option<String>,
    /// How many games to list.
    pub(super) limit: Option<usize>,
    /// Whether the caller played in the record.
    #[serde(default)]
    pub(super) own: bool,
}

/// What a request leads to.
pub type Answer = Result<Reply, Failure>;

/// The answer, or the way to it.
pub enum Reply {
    /// The answer.
    Json(String),
    /// One order has gone to the host. This gives the answer once that has ended, and dropping it stops the work.
    Later(Box<dyn FnOnce(&Call) -> Answer + Send>),
}

/// An answer that says only that all is well.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export))]
pub struct Done {}

/// Answers with `value` as JSON.
pub fn reply(value: impl Serialize) -> Answer {
    Ok(Reply::Json(serde_json::to_string(&value).expect("an answer's keys are all texts")))
}

pub fn later(finish: impl FnOnce(&Call) -> Answer + Send + 'static) -> Answer {
    Ok(Reply::Later(Box::new(finish)))
}

/// An absent or empty value is none.
pub fn field<T, E>(
    name: &'static str,
    value: &Option<String>,
    parse: impl Fn(&str) -> Result<T, E>,
    expected: MessageKey,
) -> Result<Option<T>, Failure> {
    let Some(value) = value.as_deref().filter(|value| !value.is_empty()) else { return Ok(None) };
    let option = match name {
        "size" => message!("field-size"),
        "k" => message!("field-k"),
        _ => Message::of(name),
    };
    let refuse = |_| {
        Failure::Usage(message!("bad-value", option = option, value = value.to_owned(), expected = expected))
    };
    parse(value).map(Some).map_err(refuse)
}

/// The fields have the names and the values of the options.
pub fn board_of(
    size: &Option<String>,
    k: &Option<String>,
    rule: Option<board_core::Rule>,
) -> Result<BoardWish, Failure> {
    let size = field("size", size, parse_size, key!("expects-size"))?;
    let k = field("k", k, parse_number, key!("expects-k"))?;
    Ok(BoardWish { game: None, size, k, rule })
}

impl Parameters {
    pub(super) fn board(&self) -> Result<BoardWish, Failure> {
        board_of(&self.size, &self.k, self.rule)
    }
}

impl Call {
    /// The body, as a value.
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        let malformed =
            |error: serde_json::Error| Failure::Malformed(message!("file-json", detail = error.to_string()));
        serde_json::from_slice(&self.body).map_err(malformed)
    }

    pub(super) fn home(&self) -> &Home {
        self.host.home()
    }

    pub(super) fn check_owner(&self) -> Result<(), Failure> {
        if self.caller.is_owner { Ok(()) } else { Err(Failure::Forbidden(message!("server-not-owner"))) }
    }

    /// Has `finish` answer once the job has ended, even if it has found nothing.
    pub fn try_to_think(
        &self,
        job: Job,
        finish: impl FnOnce(&Call, Errand) -> Answer + Send + 'static,
    ) -> Answer {
        let errand = Errand::start(job, &*self.host)?;
        later(|call| finish(call, errand))
    }

    /// The same, but a search that has failed is the answer.
    pub(super) fn think(
        &self,
        job: Job,
        finish: impl FnOnce(&Call, Errand) -> Answer + Send + 'static,
    ) -> Answer {
        self.try_to_think(job, |call, errand| errand.check().and_then(|()| finish(call, errand)))
    }
}
