//! Which lists the pages want, and which the server has been asked for.

use outflank_shared::protocol::{List, SiteRequest};

/// The lists to follow now, each once. A hidden page needs none, and a visitor has no rooms.
pub fn wanted(shown: &[List], audience: Audience) -> Vec<List> {
    let mut wanted = Vec::new();
    for &list in shown {
        let is_of_use = match audience {
            Audience::Absent => false,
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
    /// The page is out of sight.
    Absent,
    Visitor,
    Player,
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
        assert_eq!(wanted(&SHOWN, Audience::Player), [List::LiveRooms, List::MyRooms]);
        assert_eq!(wanted(&SHOWN, Audience::Visitor), [List::LiveRooms]);
        assert_eq!(wanted(&SHOWN, Audience::Absent), []);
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
