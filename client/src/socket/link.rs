//! What is known of one connection: whether it works, and what the server has yet to confirm.

/// Only a `pong` shows that what was sent before its `ping` has arrived. Any other frame may have
/// been on its way already, on a connection that now carries nothing in the other direction.
#[derive(Debug, Default)]
pub struct Link {
    is_ready: bool,
    /// What the ping in flight will confirm, if there is one.
    pinged: Option<Stake>,
    /// What was sent after that ping, and needs another.
    unpinged: Option<Stake>,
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

    /// Notes that something was sent. Returns whether a ping must follow it now.
    pub fn sent(&mut self, stake: Stake) -> bool {
        self.unpinged = self.unpinged.max(Some(stake));
        self.pinged.is_none() && self.take_ping()
    }

    /// Notes a pong. Returns whether another ping is needed.
    pub fn ponged(&mut self) -> bool {
        self.take_ping()
    }

    /// Forgets the connection, and returns what went with it.
    pub fn end(&mut self) -> Stake {
        let ended = std::mem::take(self);
        ended.pinged.max(ended.unpinged).unwrap_or(Stake::Nothing)
    }

    fn take_ping(&mut self) -> bool {
        self.pinged = self.unpinged.take();
        self.pinged.is_some()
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
