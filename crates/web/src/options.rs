//! The command line.

use terminal::{expecting, parse_address};
use words::{fold, key};

#[derive(clap::Parser)]
#[command(name = "inarow-web", version)]
#[command(about = key!("about-inarow-web").name(), after_help = key!("examples-inarow-web").name())]
pub struct Options {
    #[arg(long, value_name = "ADDR", help = key!("option-listen").name())]
    #[arg(value_parser = expecting(key!("expects-host"), parse_address))]
    pub listen: Option<String>,
    #[arg(long, help = key!("option-no-open").name())]
    pub no_open: bool,
    #[arg(long, value_name = "URL", help = key!("option-public-url").name())]
    #[arg(value_parser = expecting(key!("expects-public-url"), parse_public_url))]
    pub public_url: Option<String>,
    #[arg(long, help = key!("option-again").name())]
    pub resume: bool,
    #[arg(long, conflicts_with = "resume", help = key!("option-fresh").name())]
    pub fresh: bool,
    #[arg(long, conflicts_with = "resume", help = key!("option-no-save").name())]
    pub no_save: bool,
}

fn parse_public_url(text: &str) -> Result<String, &'static str> {
    let url = fold(text).trim_end_matches('/').to_owned();
    let host = url.strip_prefix("https://").or(url.strip_prefix("http://")).ok_or("no scheme")?;
    host.parse::<axum::http::uri::Authority>().map_err(|_| "no host")?;
    Ok(url)
}

impl Options {
    /// Whether no other server will do, if the one that is meant cannot be had.
    pub fn names_one_server(&self) -> bool {
        self.resume || self.named_port().is_some()
    }

    /// The host of `--listen`.
    pub fn named_host(&self) -> Option<&str> {
        Some(self.listen.as_deref()?.rsplit_once(':')?.0)
    }

    /// The port of `--listen`, unless that is any free one.
    pub fn named_port(&self) -> Option<&str> {
        Some(self.listen.as_deref()?.rsplit_once(':')?.1).filter(|&port| port != "0")
    }
}
