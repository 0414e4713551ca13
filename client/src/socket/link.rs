//! What is known of one connection: whether it works, and what the server has yet to confirm.

/// Only a `pong`, or a message's own answer, shows that what was sent has arrived. Any other frame
/// may have been on its way already, on a connection that now carries nothing in the other direction.
#[derive(Debug, Default)]
pub struct Link {
    is_ready: bool,
    awaited: Option<Awaited>,
    /// What was sent during that wait, and needs a ping after it.
    unpinged: Option<Stake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Awaited {
    /// The pong that confirms this.
    Pong(Stake),
    /// The answer to a request, which confirms nothing else.
    Answer,
}

/// What would be lost with a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stake {
    /// Nothing that the page will not send again by itself.
    Nothing,
    /// Something that the player did, and must be told may not have arrived.
    Action,
}

impl Link {
    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    pub fn set_ready(&mut self) {
        self.is_ready = true;
    }

    /// Whether the server has confirmed everything.
    pub fn is_idle(&self) -> bool {
        self.is_ready && self.awaited.is_none()
    }

    /// Notes that something was sent. Returns whether a ping must follow it now.
    pub fn sent(&mut self, stake: Stake) -> bool {
        self.unpinged = self.unpinged.max(Some(stake));
        self.awaited.is_none() && self.take_ping()
    }

    /// Notes a request that the server always answers. Returns whether the wait for that begins.
    /// Behind another message it gets a ping, since a refusal does not say which one it answers.
    pub fn requested(&mut self) -> bool {
        if self.awaited.is_some() {
            self.sent(Stake::Nothing);
            return false;
        }
        self.awaited = Some(Awaited::Answer);
        true
    }

    /// Notes a pong. Returns whether another ping is needed.
    pub fn ponged(&mut self) -> bool {
        matches!(self.awaited, Some(Awaited::Pong(_))) && self.take_ping()
    }

    /// Notes the answer to a request. Returns whether a ping is needed, for what was sent since.
    pub fn answered(&mut self) -> bool {
        self.awaited == Some(Awaited::Answer) && self.take_ping()
    }

    /// Forgets the connection, and returns what went with it.
    pub fn end(&mut self) -> Stake {
        let ended = std::mem::take(self);
        let pinged = match ended.awaited {
            Some(Awaited::Pong(stake)) => stake,
            _ => Stake::Nothing,
        };
        pinged.max(ended.unpinged.unwrap_or(Stake::Nothing))
    }

    fn take_ping(&mut self) -> bool {
        self.awaited = self.unpinged.take().map(Awaited::Pong);
        self.awaited.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_action_is_at_stake_until_its_own_pong() {
        let mut link = Link::default();
        assert!(link.sent(Stake::Action));
        assert_eq!(link.end(), Stake::Action);

        assert!(link.sent(Stake::Action));
        assert!(!link.ponged());
        assert_eq!(link.end(), Stake::Nothing);
    }

    #[test]
    fn the_pong_of_an_earlier_ping_does_not_confirm_a_later_action() {
        let mut link = Link::default();
        assert!(link.sent(Stake::Nothing));
        assert!(!link.sent(Stake::Action));
        assert!(!link.sent(Stake::Nothing));
        assert!(link.ponged());
        assert_eq!(link.end(), Stake::Action);
    }

    fn ready() -> Link {
        let mut link = Link::default();
        link.set_ready();
        link
    }

    #[test]
    fn a_request_is_confirmed_by_its_answer_alone_and_needs_no_ping() {
        let mut link = ready();
        assert!(link.requested());
        assert!(!link.ponged());
        assert!(!link.is_idle());
        assert!(!link.answered());
        assert!(link.is_idle());
    }

    #[test]
    fn an_answer_does_not_confirm_an_action_before_or_after_its_request() {
        let mut link = ready();
        link.requested();
        assert!(!link.sent(Stake::Action));
        assert!(link.answered(), "the action gets its ping now");
        assert!(!link.answered());
        assert_eq!(link.end(), Stake::Action);

        let mut link = ready();
        link.sent(Stake::Action);
        assert!(!link.requested());
        assert!(!link.answered(), "that may be the action's refusal");
        assert!(link.ponged(), "so the request gets a ping");
        assert!(!link.ponged());
        assert!(link.is_idle());
    }

    #[test]
    fn a_new_connection_starts_with_nothing_owed() {
        let mut link = Link::default();
        link.set_ready();
        link.sent(Stake::Action);
        link.end();
        assert!(!link.is_ready());
        assert_eq!(link.end(), Stake::Nothing);
    }
}
