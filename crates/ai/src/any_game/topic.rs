use super::{Request, playable::Playable};

/// What a thinker is thinking about. Requests with the same topic are slices of one search.
pub struct Topic<S: Playable> {
    state: S,
    candidates: Option<Vec<S::Move>>,
    pub depth: Option<u32>,
}

impl<S: Playable + PartialEq> Topic<S> {
    pub fn of(request: &Request<S>) -> Self {
        let candidates = request.candidates.clone();
        Topic { state: request.state().clone(), candidates, depth: request.limits().depth }
    }

    pub fn is_that_of(&self, request: &Request<S>) -> bool {
        self.state == *request.state()
            && self.candidates == request.candidates
            && self.depth == request.limits().depth
    }
}
