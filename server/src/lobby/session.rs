//! One site socket: whose it is, and which lists it follows.

use std::sync::Arc;
use std::time::Duration;

use outflank_shared::protocol::{CLOSE_SIGNED_OUT, ErrorCode, List, SiteMessage, SiteRequest};
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::Lobby;
use super::edition::{Content, Edition};
use super::following::{Following, Pace};
use super::inbox::InboxReader;
use super::shared_list::SharedList;
use crate::account::{SocketCaller, TokenStatus};
use crate::live::{End, Greeting, Session, Subscription, Topic, encode};
use crate::online::Stay;
use crate::person::Person;
use crate::refusal::Refusal;
use crate::text;

const RECHECK_AGAIN_AFTER: Duration = Duration::from_secs(2);

pub struct SiteSession {
    lobby: Arc<Lobby>,
    /// `None` on `/ws/lobby`.
    caller: Option<SocketCaller>,
    /// Set while the token needs a look-up, which the database has failed to give.
    recheck_at: Option<Instant>,
    my_rooms: Option<Following>,
    live_rooms: Option<Following>,
    activity: Option<Following>,
    seeks: Option<Following>,
    /// A player's socket always has it.
    inbox: Option<InboxReader>,
    _stay: Stay,
}

impl SiteSession {
    pub fn begin(lobby: Arc<Lobby>, caller: Option<SocketCaller>) -> Greeting<Self> {
        let frames = caller.iter().map(|caller| me(caller.person())).collect();
        let player = caller.as_ref().map(|caller| caller.person().id);
        let session = Self {
            seeks: None,
            inbox: player.map(|player| InboxReader::new(&lobby, player)),
            _stay: lobby.online.arrive(player),
            lobby,
            caller,
            recheck_at: None,
            my_rooms: None,
            live_rooms: None,
            activity: None,
        };
        Greeting { session, frames }
    }

    fn follow(&mut self, list: List) -> Result<(), Refusal> {
        let needs_player =
            || Refusal::new(ErrorCode::Unauthorized, text::refusal::list_needs_player());
        let shared = Pace::Shared { started_at: self.lobby.started_at };
        let (topic, pace) = match list {
            List::Inbox => {
                self.inbox.as_mut().ok_or_else(needs_player)?.follow(&self.lobby);
                return Ok(());
            }
            List::MyRooms => (
                Topic::RoomsOf(self.caller.as_ref().ok_or_else(needs_player)?.person().id),
                Pace::Own,
            ),
            List::Seeks => (Topic::Seeks, shared),
            _ => (Topic::Lobby, shared),
        };
        let changes = self.lobby.play.rooms.node().subscribe(topic);
        *self.place_of(list)? = Some(Following::new(changes, pace));
        Ok(())
    }

    fn place_of(&mut self, list: List) -> Result<&mut Option<Following>, Refusal> {
        match list {
            List::MyRooms => Ok(&mut self.my_rooms),
            List::LiveRooms => Ok(&mut self.live_rooms),
            List::Activity => Ok(&mut self.activity),
            List::Seeks => Ok(&mut self.seeks),
            _ => Err(Refusal::new(ErrorCode::BadMessage, text::refusal::message_unknown())),
        }
    }

    /// Gives `me` if the player has changed, and ends the socket if their token has.
    async fn next_identity(&mut self) -> Result<Option<Utf8Bytes>, End> {
        let is_time = self.recheck_at.is_none_or(|at| at <= Instant::now());
        let Some(caller) = self.caller.as_mut().filter(|it| is_time && it.changes().has_changed())
        else {
            return Ok(None);
        };
        let before = caller.person().clone();
        let _turn = self.lobby.rechecks.acquire().await;
        let status = self.lobby.auth.recheck(caller).await;
        self.recheck_at = status.is_err().then(|| Instant::now() + RECHECK_AGAIN_AFTER);
        match status {
            Ok(TokenStatus::Ended) => {
                Err(End::Close(CLOSE_SIGNED_OUT.into(), "the token has ended"))
            }
            Ok(TokenStatus::Good) => Ok((*caller.person() != before).then(|| me(caller.person()))),
            Err(error) => {
                tracing::debug!(%error, "a socket's token could not be looked up; trying again");
                Ok(None)
            }
        }
    }

    /// The first list that is due and has changed.
    async fn next_list(&mut self) -> Option<Result<Utf8Bytes, Refusal>> {
        let lobby = &self.lobby;
        if let Some(inbox) = &mut self.inbox
            && let Some(update) = inbox.next(lobby).await
        {
            return Some(update);
        }
        if let (Some(following), Some(caller)) = (&mut self.my_rooms, &self.caller)
            && following.due_since().is_some()
        {
            let version = following.version();
            let content = lobby.make_rooms_of(caller.person().id).await;
            if let Some(update) = following.take(Edition { version, content }) {
                return Some(update);
            }
        }
        let update =
            lobby.next_of(&mut self.live_rooms, &lobby.live_rooms, lobby.make_live_rooms());
        if let Some(update) = update.await {
            return Some(update);
        }
        if let Some(update) = lobby.next_of(&mut self.seeks, &lobby.seeks, lobby.make_seeks()).await
        {
            return Some(update);
        }
        lobby.next_of(&mut self.activity, &lobby.activity, lobby.make_activity()).await
    }

    async fn next_update(&mut self) -> Result<Option<Utf8Bytes>, End> {
        if let Some(frame) = self.next_identity().await? {
            return Ok(Some(frame));
        }
        let update = self.next_list().await;
        Ok(update
            .map(|update| update.unwrap_or_else(|refusal| self.lobby.sockets.error_frame(refusal))))
    }

    fn lists(&self) -> [Option<&Following>; 5] {
        let inbox = self.inbox.as_ref().map(|inbox| &inbox.following);
        [
            inbox,
            self.my_rooms.as_ref(),
            self.live_rooms.as_ref(),
            self.seeks.as_ref(),
            self.activity.as_ref(),
        ]
    }
}

impl Lobby {
    /// What a socket is to be sent of a shared list now, if it follows that.
    async fn next_of(
        &self,
        following: &mut Option<Following>,
        list: &SharedList,
        make: impl Future<Output = Result<Content, Refusal>>,
    ) -> Option<Result<Utf8Bytes, Refusal>> {
        let following = following.as_mut()?;
        let since = following.due_since()?;
        let update = following.take(list.edition(since, make).await);
        following.expect_crowd(self.online.count_here());
        update
    }
}

impl Session for SiteSession {
    type Request = SiteRequest;

    /// Boxed, so that an idle socket does not hold the memory that making a list needs.
    async fn next_frame(&mut self) -> Result<Option<Utf8Bytes>, End> {
        Box::pin(self.next_update()).await
    }

    fn held_back_until(&self) -> Option<Instant> {
        let lists = self.lists().into_iter().flatten().filter_map(Following::held_back_until);
        lists.chain(self.recheck_at).min()
    }

    async fn changed(&mut self) -> Result<(), End> {
        let caller = self.caller.as_ref().filter(|_| self.recheck_at.is_none());
        let [inbox, my_rooms, live_rooms, seeks, activity] =
            self.lists().map(|list| list?.awaited_changes());
        tokio::select! {
            () = change_of(caller.map(SocketCaller::changes)) => {}
            () = change_of(inbox) => {}
            () = change_of(my_rooms) => {}
            () = change_of(live_rooms) => {}
            () = change_of(seeks) => {}
            () = change_of(activity) => {}
        }
        Ok(())
    }

    async fn answer(&mut self, request: SiteRequest) -> Result<Option<Utf8Bytes>, Refusal> {
        match request {
            SiteRequest::Ping => return Ok(Some(encode(&SiteMessage::Pong))),
            SiteRequest::Follow { list } => self.follow(list)?,
            SiteRequest::Unfollow { list: List::Inbox } => {
                self.inbox.iter_mut().for_each(InboxReader::unfollow)
            }
            SiteRequest::Unfollow { list } => *self.place_of(list)? = None,
            _ => return Err(Refusal::new(ErrorCode::BadMessage, text::refusal::message_unknown())),
        }
        Ok(None)
    }
}

fn me(person: &Person) -> Utf8Bytes {
    encode(&SiteMessage::Me { player: person.into() })
}

async fn change_of(subscription: Option<&Subscription>) {
    match subscription {
        Some(subscription) => subscription.changed().await,
        None => std::future::pending().await,
    }
}
