//! Taking a seat along to another browser. The seat's own token would work for ever, for anyone who saw the link.

use std::time::{Duration, Instant};

use crate::{Fault, Token};

/// How long a pass works.
const PASS_LIFE: Duration = Duration::from_secs(10 * 60);

/// It is exchanged for a seat's token once. It is never stored.
pub struct Pass {
    pub token: Token,
    /// That of the seat.
    pub seat: Token,
    until: Instant,
    /// Once it is used, the secret of the client that used it, whose welcome may have been cut off.
    used_by: Option<Option<Token>>,
}

impl Pass {
    pub fn to(seat: Token) -> Pass {
        Pass { token: Token::random(), seat, until: Instant::now() + PASS_LIFE, used_by: None }
    }

    pub fn exchange(&mut self, claim: Option<&Token>, now: Instant) -> Result<Token, Fault> {
        let is_same_client = |first: &Option<Token>| claim.is_some() && first.as_ref() == claim;
        if now > self.until || !self.used_by.as_ref().is_none_or(is_same_client) {
            return Err(Fault::SeatTaken);
        }
        self.used_by = Some(claim.cloned());
        Ok(self.seat.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pass_lets_one_client_in_and_only_for_a_while() {
        let [seat, first, second] = [(); 3].map(|()| Token::random());
        let mut pass = Pass::to(seat.clone());
        let now = Instant::now();
        assert_eq!(pass.exchange(Some(&first), now), Ok(seat.clone()));
        assert_eq!(pass.exchange(Some(&second), now), Err(Fault::SeatTaken));
        assert_eq!(pass.exchange(None, now), Err(Fault::SeatTaken));
        assert_eq!(pass.exchange(Some(&first), now), Ok(seat.clone()));

        let late = Instant::now() + 2 * PASS_LIFE;
        assert_eq!(Pass::to(seat).exchange(Some(&first), late), Err(Fault::SeatTaken));
    }
}
