//! Which lists the pages want, and which the server has been asked for.

use outflank_shared::protocol::{List, SiteRequest};

/// The lists to follow now, each once. A visitor has no rooms. A player's inbox is always
/// wanted, even by a hidden page, whose title tells of it.
pub fn wanted(shown: &[List], audience: Audience) -> Vec<List> {
    let mut wanted = Vec::new();
    if matches!(audience, Audience::Player | Audience::AbsentPlayer) {
        wanted.push(List::Inbox);
    }
    for &list in shown {
        let is_of_use = match audience {
            Audience::AbsentVisitor | Audience::AbsentPlayer => false,
            Audience::Visitor => list != List::MyRooms,
            Audience::Player => true,
        };
        if is_of_use && !wanted.contains(&list) {
            wanted.push(list);
        }
    }
    wanted
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Visitor,
    Player,
    /// The same, while the page is out of sight.
    AbsentVisitor,
    AbsentPlayer,
}

/// What one connection follows.
#[derive(Debug, Default)]
pub struct Following(Vec<List>);

impl Following {
    pub fn lacks(&self, list: List) -> bool {
        !self.0.contains(&list)
    }

    /// The requests that make the connection follow `wanted` and nothing else.
    pub fn change_to(&mut self, wanted: Vec<List>) -> Vec<SiteRequest> {
        let mut requests = Vec::new();
        for &list in self.0.iter().filter(|list| !wanted.contains(list)) {
            requests.push(SiteRequest::Unfollow { list });
        }
        for &list in wanted.iter().filter(|list| !self.0.contains(list)) {
            requests.push(SiteRequest::Follow { list });
        }
        self.0 = wanted;
        requests
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHOWN: [List; 3] = [List::LiveRooms, List::MyRooms, List::LiveRooms];

    #[test]
    fn a_list_is_wanted_once_and_only_by_someone_who_can_see_it() {
        assert_eq!(wanted(&SHOWN, Audience::Player), [List::Inbox, List::LiveRooms, List::MyRooms]);
        assert_eq!(wanted(&SHOWN, Audience::Visitor), [List::LiveRooms]);
        assert_eq!(wanted(&SHOWN, Audience::AbsentPlayer), [List::Inbox]);
        assert_eq!(wanted(&SHOWN, Audience::AbsentVisitor), []);
    }

    #[test]
    fn only_the_difference_is_asked_for() {
        let mut following = Following::default();
        following.change_to(vec![List::LiveRooms, List::MyRooms]);
        let expected = [
            SiteRequest::Unfollow { list: List::MyRooms },
            SiteRequest::Follow { list: List::Activity },
        ];
        assert_eq!(following.change_to(vec![List::LiveRooms, List::Activity]), expected);
        assert_eq!(following.change_to(vec![List::Activity, List::LiveRooms]), []);
    }
}
