//! Who is connected to one machine, on this node and on the others.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::id::{NodeId, PlayerId};
use crate::person::Whereabouts;
use crate::time::{Moment, Span};

/// How often a node with sockets here tells the others, even if nothing has changed.
const REPORT_EVERY: Span = Span::seconds(10);

/// After two missed reports, a node and its sockets are taken for dead.
const REPORT_LIFE: Span = Span::seconds(25);

/// Who is connected on one node.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NodePresence {
    /// The players who are here, with the round trip to each.
    players: Vec<(PlayerId, Span)>,
    /// The players who were seen to leave, which a node that came later cannot know.
    left: Vec<PlayerId>,
    spectators: u32,
    /// Those of `players` whose every page is out of view.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    not_looking: Vec<PlayerId>,
}

/// It follows the machine's players one by one, and only counts everyone else.
#[derive(Default)]
pub struct Presence {
    /// Those with a token count once, however many tabs they have open.
    people: BTreeMap<PlayerId, Connected>,
    anonymous: u32,
    elsewhere: BTreeMap<NodeId, Report>,
    players: Vec<(PlayerId, Whereabouts)>,
    /// This node's last report, unless that said that nobody is here.
    reported: Option<Report>,
}

#[derive(Default)]
struct Connected {
    sockets: u32,
    /// How many of them belong to a page that is out of view.
    hidden: u32,
    lag: Span,
}

struct Report {
    present: NodePresence,
    at: Moment,
}

impl Presence {
    /// A socket has opened. `None` is one without a token.
    pub fn join(&mut self, player: Option<PlayerId>) {
        match player {
            Some(id) => self.people.entry(id).or_default().sockets += 1,
            None => self.anonymous += 1,
        }
    }

    pub fn leave(&mut self, player: Option<PlayerId>) {
        let Some(id) = player else {
            self.anonymous = self.anonymous.saturating_sub(1);
            return;
        };
        match self.people.get_mut(&id) {
            Some(connected) if connected.sockets > 1 => connected.sockets -= 1,
            _ => drop(self.people.remove(&id)),
        }
    }

    /// The page of one of a player's sockets has gone out of view, or come back.
    pub fn set_looking(&mut self, player: PlayerId, is_looking: bool) {
        if let Some(connected) = self.people.get_mut(&player) {
            connected.hidden =
                connected.hidden.saturating_add_signed(if is_looking { -1 } else { 1 });
        }
    }

    /// Whether a player has the machine in view, on any node.
    pub fn is_looking(&self, id: PlayerId) -> bool {
        let is_looking_there = |Report { present, .. }: &Report| {
            present.players.iter().any(|&(player, _)| player == id)
                && !present.not_looking.contains(&id)
        };
        self.is_looking_here(id) || self.elsewhere.values().any(is_looking_there)
    }

    fn is_looking_here(&self, id: PlayerId) -> bool {
        self.people.get(&id).is_some_and(|connected| connected.hidden < connected.sockets)
    }

    pub fn set_lag(&mut self, player: PlayerId, lag: Span) {
        if let Some(connected) = self.people.get_mut(&player) {
            connected.lag = lag;
        }
    }

    /// Takes in another node's report.
    pub fn hear(&mut self, node: NodeId, present: NodePresence, now: Moment) {
        self.elsewhere.insert(node, Report { present, at: now });
    }

    /// Drops the reports that have run out, and stops following those who no longer play here.
    pub fn tidy(&mut self, now: Moment, still_plays: impl Fn(PlayerId) -> bool) {
        self.elsewhere.retain(|_, report| {
            now < report.at + REPORT_LIFE && report.present != NodePresence::default()
        });
        self.players.retain(|&(id, _)| still_plays(id));
    }

    /// Where a player is. From the first call on they are followed, and are no spectator.
    pub fn locate(&mut self, id: PlayerId, now: Moment) -> Whereabouts {
        let lag = self.lag_here(id).or_else(|| self.lag_elsewhere(id));
        let place =
            self.players.iter().position(|&(player, _)| player == id).unwrap_or_else(|| {
                self.players.push((id, Whereabouts::Unseen { since: now }));
                self.players.len() - 1
            });
        let seen_leaving = self.elsewhere.values().any(|report| report.present.left.contains(&id));
        let known = &mut self.players[place].1;
        *known = match (*known, lag) {
            (Whereabouts::Here { since, .. }, Some(lag)) => Whereabouts::Here { since, lag },
            (Whereabouts::Here { .. }, None) => Whereabouts::Left { at: now },
            (_, Some(lag)) => Whereabouts::Here { since: now, lag },
            (Whereabouts::Unseen { since }, None) if seen_leaving => {
                Whereabouts::Left { at: since }
            }
            (away, None) => away,
        };
        *known
    }

    fn lag_here(&self, id: PlayerId) -> Option<Span> {
        self.people.get(&id).map(|connected| connected.lag)
    }

    fn lag_elsewhere(&self, id: PlayerId) -> Option<Span> {
        let players = self.elsewhere.values().flat_map(|report| &report.present.players);
        players.filter(|&&(player, _)| player == id).map(|&(_, lag)| lag).max()
    }

    /// On all nodes.
    pub fn spectators(&self) -> u32 {
        let elsewhere = self.elsewhere.values().map(|report| report.present.spectators);
        elsewhere.fold(self.spectators_here(), u32::saturating_add)
    }

    fn players_here(&self) -> impl Iterator<Item = (PlayerId, Span)> {
        self.players.iter().filter_map(|&(id, _)| Some((id, self.lag_here(id)?)))
    }

    fn spectators_here(&self) -> u32 {
        self.anonymous + (self.people.len() - self.players_here().count()) as u32
    }

    fn on_this_node(&self) -> NodePresence {
        let left = self.players.iter().filter(|(_, it)| matches!(it, Whereabouts::Left { .. }));
        NodePresence {
            players: self.players_here().collect(),
            left: left.map(|&(id, _)| id).collect(),
            spectators: self.spectators_here(),
            not_looking: self
                .players_here()
                .map(|(id, _)| id)
                .filter(|&id| !self.is_looking_here(id))
                .collect(),
        }
    }

    /// Who is on this node, for the others.
    pub fn report(&mut self, now: Moment) -> NodePresence {
        let present = self.on_this_node();
        let is_empty = present == NodePresence::default();
        self.reported = (!is_empty).then(|| Report { present: present.clone(), at: now });
        present
    }

    /// The same, if it has changed or must be repeated.
    pub fn report_if_due(&mut self, now: Moment) -> Option<NodePresence> {
        let present = self.on_this_node();
        let is_due = match &self.reported {
            Some(last) => last.present != present || last.at + REPORT_EVERY <= now,
            None => present != NodePresence::default(),
        };
        is_due.then(|| self.report(now))
    }

    /// When a report is next due, from this node or another.
    pub fn next_deadline(&self) -> Option<Moment> {
        let own = self.reported.as_ref().map(|last| last.at + REPORT_EVERY);
        self.elsewhere.values().map(|report| report.at + REPORT_LIFE).chain(own).min()
    }
}
