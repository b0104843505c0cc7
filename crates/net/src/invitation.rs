use std::{fmt, net::IpAddr, str::FromStr};

use axum::http::uri::Authority;

use crate::Token;

/// A link to a seat or to the spectators' gallery, such as `http://127.0.0.1:7777/#TOKEN`.
#[derive(Clone, Debug)]
pub struct Invitation {
    /// The host and the port.
    pub(crate) authority: Authority,
    pub(crate) token: Token,
}

/// Why text is no [`Invitation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvitationError {
    /// It is cut short, or something else altogether.
    Unreadable,
    /// It is an `https` link, which only a browser can follow.
    Encrypted,
}

impl Invitation {
    /// Where the host is.
    pub fn address(&self) -> String {
        format!("{}:{}", self.authority.host(), self.authority.port_u16().unwrap_or(80))
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "http://{}/#{}", self.authority, self.token)
    }
}

/// The port of a link that works only on the host's own machine.
pub fn loopback_port(link: &str) -> Option<u16> {
    let authority: Authority = link.split('/').nth(2)?.parse().ok()?;
    let address = authority.host().trim_matches(['[', ']']).parse::<IpAddr>();
    let is_loopback = authority.host() == "localhost" || address.is_ok_and(|address| address.is_loopback());
    is_loopback.then(|| authority.port_u16().unwrap_or(80))
}

/// Punctuation that was pasted with the link is ignored.
impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Invitation, InvitationError> {
        let text = text.trim_matches(|c: char| !c.is_ascii_alphanumeric() && c != '[').to_ascii_lowercase();
        let (scheme, rest) = text.split_once("://").unwrap_or(("http", &text));
        if scheme == "https" {
            return Err(InvitationError::Encrypted);
        }
        let invitation = || {
            let (place, token) = rest.split_once('#').filter(|_| scheme == "http")?;
            Some(Invitation {
                authority: place.trim_end_matches('/').parse().ok()?,
                token: Token::parse(token)?,
            })
        };
        invitation().ok_or(InvitationError::Unreadable)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_survives_pasting() {
        let token = Token::random();
        for (text, address) in [
            ("http://a.lan:7/#T", "a.lan:7"),
            (" <HTTP://[::1]:7/#T>.\r\n", "[::1]:7"),
            ("a.lan#T", "a.lan:80"),
        ] {
            let invitation: Invitation = text.replace("#T", &format!("#{token}")).parse().unwrap();
            assert_eq!((invitation.address().as_str(), &invitation.token), (address, &token));
        }
        assert_eq!("http://a:7/#abc".parse::<Invitation>().unwrap_err(), InvitationError::Unreadable);
        assert_eq!(
            format!("https://a/#{token}").parse::<Invitation>().unwrap_err(),
            InvitationError::Encrypted
        );
    }
}
