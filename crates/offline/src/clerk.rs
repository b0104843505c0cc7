//! Answering the page's requests.

use std::{collections::HashMap, sync::Arc};

use app::{
    FILE_BYTES, Failure, Home,
    page::{self, Answer, Call, Caller, Holdings, Reply, Vocabulary, Welcome, reply},
};
use serde::Deserialize;
use serde_json::json;
use store::Memory;
use wasm_bindgen::prelude::*;
use words::{Lang, Worded, message};

use crate::{host::RequestHost, now::Now, tables::Tables};

/// One tab's back end. Each of its methods gives JSON with one of these:
///
/// - `answer`, as `inarow-web` would give it.
/// - `refusal`, the kind of a failure, with its `message`.
/// - `job`, a text for a thinker. The request then waits to be [finished](Clerk::finish) or [cancelled](Clerk::cancel).
#[wasm_bindgen]
#[derive(Default)]
pub struct Clerk {
    pub(crate) memory: Memory,
    holdings: Arc<Holdings>,
    /// By the requests' numbers.
    waiting: HashMap<u32, Waiting>,
}

struct Waiting {
    request: Request,
    finish: Box<dyn FnOnce(&Call) -> Answer + Send>,
}

struct Request {
    call: Call,
    host: Arc<RequestHost>,
}

#[derive(Deserialize)]
struct Sender {
    lang: Option<String>,
}

#[wasm_bindgen]
impl Clerk {
    /// One whose store is empty.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Clerk {
        Clerk::default()
    }

    /// Takes a request, such as `study/open`. `query` is what its address would have after the `?`, and `now` is JSON.
    pub fn ask(&mut self, number: u32, route: &str, query: &str, body: Vec<u8>, now: &str) -> String {
        let sender = serde_urlencoded::from_str::<Sender>(query).ok();
        let lang = sender.and_then(|sender| sender.lang?.parse().ok()).unwrap_or(Lang::EN).for_page();
        let parameters = match serde_urlencoded::from_str(query) {
            Ok(parameters) => parameters,
            Err(error) => return refusal(&malformed(error), lang),
        };
        let host = Arc::new(RequestHost::new(Home::new(self.memory.clone(), true)));
        let caller = Caller { is_owner: true, secret: Some(String::new()), share: String::new() };
        let holdings = self.holdings.clone();
        let call = Call { host: host.clone(), holdings, caller, lang, parameters, body: Arc::new(body) };
        let answer = self.tell_time(now).and_then(|now| self.answer(route, &call, now));
        self.conclude(number, Request { call, host }, answer)
    }

    /// Goes on with a request whose job has ended. Without what was `found`, the search has failed.
    pub fn finish(&mut self, number: u32, found: Option<String>, now: &str) -> String {
        let Some(Waiting { request, finish }) = self.waiting.remove(&number) else {
            return refusal(&Failure::NotHeld, Lang::EN);
        };
        let found = found.and_then(|found| serde_json::from_str(&found).ok());
        if let Some((order, found)) = request.host.order().take().zip(found) {
            order.settle(found);
        }
        let answer = self.tell_time(now).and_then(|_| finish(&request.call));
        self.conclude(number, request, answer)
    }

    /// Forgets a request that waits for its job.
    pub fn cancel(&mut self, number: u32) -> String {
        self.waiting.remove(&number);
        json!({ "answer": {} }).to_string()
    }
}

impl Clerk {
    fn tell_time(&self, now: &str) -> Result<Now, Failure> {
        let now: Now = serde_json::from_str(now).map_err(malformed)?;
        self.memory.set_time(now.time);
        Ok(now)
    }

    fn answer(&self, route: &str, call: &Call, now: Now) -> Answer {
        let tables = Tables { memory: self.memory.clone(), now };
        match route {
            "words" => reply(welcome(call.lang)),
            "tables" => tables.open(call),
            "seats" => tables.list(call),
            "close" => tables.close(call),
            "table/visit" => tables.visit(call),
            "table/think" => tables.think(call),
            _ => {
                let known = page::ROUTES.iter().find(|known| known.path.strip_prefix("/api/") == Some(route));
                (known.ok_or_else(|| malformed(route))?.answer)(call)
            }
        }
    }

    fn conclude(&mut self, number: u32, request: Request, answer: Answer) -> String {
        match answer {
            Ok(Reply::Json(answer)) => format!("{{\"answer\":{answer}}}"),
            Ok(Reply::Later(finish)) => {
                let job =
                    request.host.order().as_ref().and_then(|order| serde_json::to_string(order.job()).ok());
                self.waiting.insert(number, Waiting { request, finish });
                json!({ "job": job.unwrap_or_default() }).to_string()
            }
            Err(failure) => refusal(&failure, request.call.lang),
        }
    }
}

fn welcome(lang: Lang) -> Welcome {
    Welcome {
        vocabulary: Vocabulary::of(lang).without_invitations(),
        is_owner: true,
        has_host: false,
        own_url: None,
        most_file_bytes: FILE_BYTES,
        understood: Vec::new(),
    }
}

fn malformed(detail: impl ToString) -> Failure {
    Failure::Malformed(message!("file-json", detail = detail.to_string()))
}

fn refusal(failure: &Failure, lang: Lang) -> String {
    let kind = match failure {
        Failure::Malformed(_) => "malformed",
        Failure::Forbidden(_) => "forbidden",
        Failure::NotHeld => "not-held",
        Failure::Contested => "contested",
        Failure::TooLarge(_) => "too-large",
        Failure::Usage(_) | Failure::Refused(_) => "refused",
        Failure::Busy(_) => "busy",
        Failure::Failed(_) | Failure::Io(_) => "failed",
    };
    json!({ "refusal": kind, "message": failure.words(lang) }).to_string()
}
