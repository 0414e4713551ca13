//! What a notice says, worked out when it is sent.

use outflank_shared::Color;
use serde::Serialize;

use super::Kind;
use crate::account::{self, Member};
use crate::id::{PlayerId, RoomId};
use crate::language::Language;
use crate::play::Play;
use crate::refusal::Refusal;
use crate::room::{Context, NoticeKind, Room};
use crate::text::{notice, player_name};
use crate::time::Span;

/// It is also the JSON that the service worker gets.
#[derive(Serialize)]
pub struct Message {
    pub title: &'static str,
    pub body: String,
    /// A path on this site.
    pub url: String,
    /// A later notice with the same tag replaces this one on the screen.
    pub tag: String,
    /// Its language, such as `ja`.
    pub lang: &'static str,
}

/// `None` if it is no longer true, or the player can see it for themselves.
pub async fn message(
    play: &Play,
    reader: &Member,
    subject: &str,
    kind: Kind,
) -> Result<Option<Message>, Refusal> {
    let language = reader.language();
    match kind {
        Kind::Room { what, turn_id } => match RoomId::from_stored(subject) {
            Ok(room) => about_room(play, reader.person.id, language, room, what, turn_id).await,
            Err(_) => Ok(None),
        },
        Kind::Challenge { from } => {
            let people = account::people(play.database.reader(), &[from]).await?;
            Ok(people.get(&from).map(|challenger| Message {
                title: language.say(notice::challenge_title),
                body: language.say(|| notice::challenge(challenger.marked_name())),
                url: "/".to_owned(),
                tag: subject.to_owned(),
                lang: language.tag(),
            }))
        }
        Kind::GameStart { .. } => Ok(None),
    }
}

async fn about_room(
    play: &Play,
    player: PlayerId,
    language: &'static Language,
    id: RoomId,
    what: NoticeKind,
    turn_id: u64,
) -> Result<Option<Message>, Refusal> {
    let Some(room) = play.rooms.wake_if_readable(id).await? else { return Ok(None) };
    play.hear_from_other_nodes().await;
    let look = room.look(move |_, scene| {
        let room = scene.machine;
        let seat = room.seat_of(player)?;
        if scene.context.looking[seat] || !room.notice_stands(what, turn_id) {
            return None;
        }
        let (title, body) = language.say(|| wording(room, !seat, what, &scene.context))?;
        Some(Message { title, body, url: format!("/r/{id}"), tag: id.into(), lang: language.tag() })
    });
    look.await
}

/// A title and a sentence.
fn wording(
    room: &Room,
    opponent: Color,
    what: NoticeKind,
    context: &Context,
) -> Option<(&'static str, String)> {
    let opponent = room
        .person_at(opponent)
        .map_or_else(|| player_name::computer().to_owned(), |it| it.marked_name());
    Some(match what {
        NoticeKind::Joined => (notice::joined_title(), notice::joined(opponent)),
        NoticeKind::YourTurn => (notice::your_turn_title(), notice::your_turn(opponent)),
        NoticeKind::GameOver => (notice::game_over_title(), notice::game_over(opponent)),
        NoticeKind::LowTime => {
            let hours = room.move_due_in(context)?.ratio(Span::hours(1)).max(1.0) as u64;
            (notice::low_time_title(), notice::low_time(hours, opponent))
        }
    })
}
