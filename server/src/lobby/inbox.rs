//! What waits for one player, and telling each of their sockets of it once.

use std::collections::{HashSet, VecDeque};

use outflank_shared::protocol::{Inbox, SiteMessage};
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::Lobby;
use super::edition::{Content, Edition};
use super::following::{Following, Pace};
use crate::id::PlayerId;
use crate::live::{Topic, encode};
use crate::notify::{self, Told};
use crate::refusal::Refusal;
use crate::time::{Span, now};

/// A socket that opens this soon after a game was found is still told of it. That outlasts both
/// first moves of a tournament's game, before which a phone is often asleep.
const GAME_START_TOLD_FOR: Span = Span::minutes(5);

/// Something that has a message of its own.
#[derive(Clone, PartialEq, Eq, Hash)]
enum News {
    Challenge(String),
    Room(String, Told),
}

/// One socket's place in its player's inbox.
pub struct InboxReader {
    player: PlayerId,
    pub following: Following,
    /// Whether it wants the whole list, and not only the news.
    is_followed: bool,
    /// What it has been told, of what still stands. `None` before the first read.
    told: Option<HashSet<News>>,
    unsent: VecDeque<Result<Utf8Bytes, Refusal>>,
}

impl Lobby {
    pub(super) async fn inbox(
        &self,
        player: PlayerId,
    ) -> Result<(Inbox, Vec<(String, Told)>), Refusal> {
        let database = &self.play.database;
        let read = async {
            let mut connection = database.reader().acquire().await?;
            let notices =
                notify::notices_of(&mut connection, player, now() - GAME_START_TOLD_FOR).await?;
            drop(connection);
            let mut inbox = Inbox::default();
            inbox.seeks = self.matchmaking.seeks_of(player).await?;
            inbox.challenges = self.matchmaking.challenges_of(player).await?;
            let turns = notices.iter().filter(|(_, told)| matches!(told, Told::YourTurn { .. }));
            inbox.turns = turns.map(|(room, _)| room.clone()).collect();
            Ok((inbox, notices))
        };
        Ok(database.unless_lost(read).await?)
    }
}

impl InboxReader {
    pub fn new(lobby: &Lobby, player: PlayerId) -> Self {
        let following = Self::subscribe(lobby, player);
        Self { player, following, is_followed: false, told: None, unsent: VecDeque::new() }
    }

    fn subscribe(lobby: &Lobby, player: PlayerId) -> Following {
        Following::new(lobby.play.rooms.node().subscribe(Topic::Inbox(player)), Pace::Prompt)
    }

    pub fn follow(&mut self, lobby: &Lobby) {
        self.following = Self::subscribe(lobby, self.player);
        self.is_followed = true;
    }

    pub fn unfollow(&mut self) {
        self.is_followed = false;
    }

    /// The news comes before the list, so a page learns of a game before its seek vanishes.
    pub async fn next(&mut self, lobby: &Lobby) -> Option<Result<Utf8Bytes, Refusal>> {
        if self.unsent.is_empty() && self.following.due_since().is_some() {
            let _turn = lobby.inboxes.acquire().await;
            let version = self.following.version();
            let content = self.read(lobby).await;
            let list = self.following.take(Edition { version, content });
            self.unsent.extend(list.filter(|_| self.is_followed));
        }
        let next = self.unsent.pop_front();
        if self.unsent.is_empty() {
            self.unsent.shrink_to_fit();
        }
        next
    }

    async fn read(&mut self, lobby: &Lobby) -> Result<Content, Refusal> {
        let (inbox, notices) = lobby.inbox(self.player).await?;
        let mut told = match &self.told {
            Some(told) => told.clone(),
            None => stale_starts(lobby, &notices).await?,
        };
        let challenges = inbox.challenges.iter().filter(|it| it.to.id == self.player.as_str());
        let challenges = challenges.map(|it| {
            (News::Challenge(it.id.clone()), SiteMessage::Challenge(Box::new(it.clone())))
        });
        let rooms = notices.into_iter().map(|(room, what)| {
            let news = News::Room(room.clone(), what);
            match what {
                Told::GameStart { is_slow } => {
                    (news, SiteMessage::GameStart { room, slow: is_slow })
                }
                Told::YourTurn { .. } => (news, SiteMessage::YourTurn { room }),
            }
        });
        let mut standing: Vec<_> = challenges.chain(rooms).collect();
        // A slow game's first turn may be stored before its start.
        standing.sort_by_key(|(_, message)| matches!(message, SiteMessage::YourTurn { .. }));
        told.retain(|news| standing.iter().any(|(stands, _)| stands == news));
        for (news, message) in standing {
            if told.insert(news) {
                self.unsent.push_back(Ok(encode(&message)));
            }
        }
        self.told = Some(told);
        Ok(Content::of(&SiteMessage::Inbox(inbox)))
    }
}

/// The games that are under way or over, which a new socket must not be sent to.
async fn stale_starts(lobby: &Lobby, notices: &[(String, Told)]) -> Result<HashSet<News>, Refusal> {
    let starts = || notices.iter().filter(|(_, told)| matches!(told, Told::GameStart { .. }));
    let rooms: Vec<_> = starts().filter_map(|(room, _)| room.parse().ok()).collect();
    let summaries = lobby.play.rooms.summaries(&rooms).await?;
    let is_starting =
        |room: &str| summaries.iter().any(|it| it.id().as_str() == room && it.is_starting());
    let stale = starts().filter(|(room, _)| !is_starting(room));
    Ok(stale.map(|(room, told)| News::Room(room.clone(), *told)).collect())
}
