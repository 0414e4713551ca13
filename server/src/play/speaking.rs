//! Who may say what in a room, and who hears it.

use outflank_shared::protocol::{ChatLine, RoomState};

use super::service::RoomHandle;
use super::{Play, kept_chat};
use crate::account::Member;
use crate::blocks;
use crate::id::{PlayerId, RoomId};
use crate::live::Spoken;
use crate::refusal::Refusal;

impl Play {
    /// A silence or a block is looked up for each line, so it holds at once on every node.
    pub(super) async fn say(
        &self,
        id: RoomId,
        room: &RoomHandle,
        by: PlayerId,
        text: String,
    ) -> Result<(), Refusal> {
        let database = &self.database;
        let speaker = database.refusing_if_lost(Member::get(database, by)).await?;
        speaker.check_may_speak()?;
        let hidden_from = blocks::kept_from(database, by).await?;

        let drafted = room.ask(move |view, scene| {
            let line = view.draft(scene, speaker.person, &text)?;
            let is_kept = line.seat.is_some() && scene.machine.policy().is_slow();
            let spoken = Spoken { line, hidden_from };
            // What the opponent may not hear must not wait for them either.
            if is_kept && scene.machine.players().all(|id| !spoken.hidden_from.contains(&id)) {
                return Ok(Some(spoken));
            }
            view.say(scene, spoken);
            Ok::<_, Refusal>(None)
        });
        if let Some(spoken) = drafted.await?? {
            database.unless_lost(kept_chat::keep(database, id, by, &spoken.line)).await?;
            room.ask(move |view, scene| view.say(scene, spoken)).await?;
        }
        Ok(())
    }

    /// What somebody is shown of a room's chat on arriving, given what is in memory for them.
    pub(super) async fn chat_for(
        &self,
        state: &RoomState,
        player: Option<PlayerId>,
        recent: Vec<ChatLine>,
    ) -> Result<Vec<ChatLine>, Refusal> {
        let Some(player) = player else { return Ok(recent) };
        let mut lines = self.with_kept_chat(state, player, recent).await?;
        if !lines.is_empty() {
            let hidden = blocks::kept_from(&self.database, player).await?;
            lines.retain(|line| hidden.iter().all(|id| id.as_str() != line.player));
        }
        Ok(lines)
    }

    /// A room as it stands, and its chat. What only its players may read is there only if
    /// `witness` is one of them.
    pub async fn evidence(
        &self,
        typed_id: &str,
        witness: PlayerId,
    ) -> Result<(RoomState, Vec<ChatLine>), Refusal> {
        let (_, room) = self.find(typed_id).await?;
        self.hear_from_other_nodes().await;
        let look =
            room.look(|view, scene| (scene.machine.state(&scene.context), view.recent_chat()));
        let (state, recent) = look.await?;
        let recent = recent.into_iter().map(|spoken| spoken.line).collect();
        let lines = self.with_kept_chat(&state, witness, recent).await?;
        Ok((state, lines))
    }

    async fn with_kept_chat(
        &self,
        state: &RoomState,
        reader: PlayerId,
        recent: Vec<ChatLine>,
    ) -> sqlx::Result<Vec<ChatLine>> {
        if state.policy().is_slow() && state.seat_of(reader.as_str()).is_some() {
            kept_chat::with_recent(&self.database, state, recent).await
        } else {
            Ok(recent)
        }
    }
}
