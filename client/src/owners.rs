//! Whose things these are, in a browser that several people use in turn.
//!
//! A stored game or mistake carries its maker's stamp, and is shown and sent only while they are
//! here. A visitor's things pass to whoever they become, and a guest's to the account that they
//! sign in to. It is all in storage, so that it holds without a connection too.

use std::sync::LazyLock;

use leptos::prelude::*;
use outflank_shared::protocol::Player;
use serde::{Deserialize, Serialize};

use crate::browser::scope;
use crate::browser::storage::{Erased, Slot};

static STORED: Slot<Owners> = Slot::new("owners", 1);
static CHANGED: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Owners {
    /// Who was here when the server last said. Their id is their stamp.
    player: Option<Player>,
    /// The stamp of a visitor. It is empty at first, like that of all that the first release stored.
    visitor: String,
    /// Whether `visitor` is on nothing yet, and so need not be passed on.
    is_visitor_unused: bool,
    /// Old stamps, each with the id of the player who has its things now.
    heirs: Vec<(String, String)>,
}

impl Owners {
    /// Whether a thing with this stamp is the present person's.
    pub fn is_own(&self, stamp: &str) -> bool {
        let heir = self.heirs.iter().find(|(old, _)| old == stamp);
        heir.map_or(stamp, |(_, heir)| heir) == self.present()
    }

    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    fn present(&self) -> &str {
        self.player.as_ref().map_or(&self.visitor, |player| &player.id)
    }

    pub fn stamp(&mut self) -> String {
        self.is_visitor_unused &= self.player.is_some();
        self.present().to_owned()
    }

    pub fn learn(&mut self, player: Option<&Player>) {
        match (self.player.take(), player) {
            (None, Some(player)) if !self.is_visitor_unused => {
                let visitor = std::mem::take(&mut self.visitor);
                self.pass_on(visitor, player);
                self.visitor = self.heirs.len().to_string();
                self.is_visitor_unused = true;
            }
            (Some(before), Some(player)) => self.sign_in(before, player),
            _ => {}
        }
        self.player = player.cloned();
    }

    fn sign_in(&mut self, before: Player, after: &Player) {
        if !before.account && after.account && before.id != after.id {
            self.pass_on(before.id, after);
        }
    }

    fn pass_on(&mut self, stamp: String, player: &Player) {
        for (_, heir) in self.heirs.iter_mut().filter(|(_, heir)| *heir == stamp) {
            heir.clone_from(&player.id);
        }
        if self.heirs.iter().all(|(old, _)| *old != stamp) {
            self.heirs.push((stamp, player.id.clone()));
        }
    }
}

/// How things stand. Tracked.
pub fn now() -> Owners {
    scope::rerun_on(&*CHANGED);
    STORED.load().unwrap_or_default()
}

/// The stamp for something that the present person has just made.
pub fn stamp() -> String {
    let mut stamp = String::new();
    change(&mut |owners| stamp = owners.stamp());
    stamp
}

/// Records who is here, where this tab took it to be `before`.
pub fn learn(before: Option<&Player>, player: Option<&Player>) {
    let was_erased = STORED.json().is_none();
    change(&mut |owners| {
        if was_erased {
            owners.learn(before);
        }
        owners.learn(player);
    });
    if before != player {
        CHANGED.notify();
    }
}

/// Records a sign-in. Another tab may have seen the guest end first, and taken it for a sign-out.
pub fn signed_in(before: &Player, account: &Player) {
    change(&mut |owners| owners.sign_in(before.clone(), account));
}

/// Somebody who only looks has nothing stored.
fn change(edit: &mut dyn FnMut(&mut Owners)) {
    let before = STORED.load().unwrap_or_default();
    let mut owners = before.clone();
    edit(&mut owners);
    if owners != before {
        STORED.keep(&owners);
        CHANGED.notify();
    }
}

/// Brings back whose the erased things were. What is stored since knows only who is here now.
pub fn restore(erased: &Erased) {
    erased.restore_first(&STORED);
}

#[cfg(test)]
pub mod tests {
    use super::*;

    fn guest(id: &str) -> Player {
        Player::new(id.to_owned(), "A guest".to_owned(), false)
    }

    pub fn account(id: &str) -> Player {
        Player::new(id.to_owned(), "An account".to_owned(), true)
    }

    #[test]
    fn things_wait_through_a_sign_out_and_never_go_to_the_next_person() {
        let mut owners = Owners::default();
        owners.learn(Some(&account("ada")));
        let released = "";
        let adas = owners.stamp();
        for next in [None, Some(guest("guest")), Some(account("ben")), None] {
            owners.learn(next.as_ref());
            assert!(!owners.is_own(&adas) && !owners.is_own(released), "{next:?}");
        }
        owners.learn(Some(&account("ada")));
        assert!(owners.is_own(&adas) && owners.is_own(released));
    }

    #[test]
    fn a_visitors_and_a_guests_things_follow_them_into_an_account() {
        let mut owners = Owners::default();
        owners.learn(Some(&account("earlier")));
        owners.learn(None);
        let as_visitor = owners.stamp();
        owners.learn(Some(&guest("guest")));
        let as_guest = owners.stamp();
        owners.learn(Some(&account("ada")));
        assert!(owners.is_own(&as_visitor) && owners.is_own(&as_guest));
        owners.learn(None);
        assert!(!owners.is_own(&as_visitor) && !owners.is_own(&as_guest));
    }

    #[test]
    fn a_sign_in_that_another_tab_took_for_a_sign_out_loses_nothing() {
        let mut owners = Owners::default();
        owners.learn(Some(&guest("guest")));
        let as_guest = owners.stamp();
        owners.learn(None);
        owners.sign_in(guest("guest"), &account("ada"));
        owners.learn(Some(&account("ada")));
        assert!(owners.is_own(&as_guest) && owners.is_own(""));
    }

    #[test]
    fn signing_in_and_out_alone_makes_the_record_no_longer() {
        let mut owners = Owners::default();
        for number in 0..100 {
            owners.learn(Some(&account(&format!("pupil {number}"))));
            owners.learn(None);
        }
        assert_eq!(owners.heirs.len(), 1);
    }
}
