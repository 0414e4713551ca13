//! Going through the pool again and again: pairing seeks, and dropping those whose owners have left.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;
use tokio::time::{sleep, timeout};

use super::pairs::{self, Candidate};
use super::seeks::{self, StoredSeek};
use super::starting::{self, RESUME_AFTER, Start};
use super::terms::Terms;
use super::{Matchmaking, challenges};
use crate::account::Member;
use crate::blocks::Feuds;
use crate::id::{RoomId, SeekId};
use crate::live::Topic;
use crate::rating::Standings;
use crate::refusal::Refusal;
use crate::time::{Moment, Span, now};

/// Seeks that come in a crowd share a round.
const ROUND_AT_MOST_EVERY: Duration = Duration::from_millis(100);

/// While gaps widen, or another node is at work.
const BUSY_ROUND_EVERY: Duration = Duration::from_secs(1);
const IDLE_ROUND_EVERY: Duration = Duration::from_secs(10);

/// So that one transaction stays short. The rest are paired in the next round.
const PAIRS_AT_ONCE: usize = 100;

/// After a restart or a node's death, a live seek waits this long for its owner to reconnect.
const ABSENT_FOR: Span = Span::seconds(30);

/// It only saves work: two nodes that pair at once cannot both take a seek.
const LOCK: &str = "seeks";
const LOCK_LIFE: Span = Span::seconds(3);

/// When each seek was first found without its owner.
type Absences = HashMap<SeekId, Moment>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pool {
    /// Time alone may change something.
    Busy,
    Idle,
}

impl Matchmaking {
    pub(super) async fn pair_seeks(self: &Arc<Self>) {
        let mut changes = self.play.rooms.node().subscribe(Topic::Seeks);
        let mut absences = Absences::new();
        loop {
            changes.mark_seen(changes.version());
            let pool = self.round_if_ours(&mut absences).await;
            sleep(ROUND_AT_MOST_EVERY).await;
            let pause = if pool == Pool::Busy { BUSY_ROUND_EVERY } else { IDLE_ROUND_EVERY };
            let _ = timeout(pause, changes.changed()).await;
        }
    }

    async fn round_if_ours(&self, absences: &mut Absences) -> Pool {
        let node = self.play.rooms.node();
        let holder = node.id.as_str();
        if node.storage_is_failing() {
            return Pool::Busy;
        }
        if let Some(bus) = node.bus()
            && !bus.try_lock(LOCK, holder, LOCK_LIFE).await.unwrap_or(false)
        {
            absences.clear();
            return Pool::Busy;
        }
        let pool = self
            .database
            .round_of("pairing seeks", self.round(absences))
            .await
            .unwrap_or(Pool::Busy);
        if let Some(bus) = node.bus().filter(|_| pool == Pool::Idle) {
            bus.unlock(LOCK, holder).await;
        }
        pool
    }

    async fn round(&self, absences: &mut Absences) -> Result<Pool, Refusal> {
        let all = seeks::fetch(seeks::select(), self.database.reader()).await?;
        let needs_watching = all.iter().any(|seek| !seek.terms.is_slow() || seek.paired.is_some());
        let (paired, open): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|seek| seek.paired.is_some());
        self.resume(paired).await?;

        let (attended, absent) = self.split_by_attendance(open).await?;
        self.drop_the_absent(&absent, absences).await?;
        let mut by_terms: HashMap<Terms, Vec<StoredSeek>> = HashMap::new();
        for seek in self.without_deserted_rooms(attended).await? {
            by_terms.entry(seek.terms).or_default().push(seek);
        }
        let groups: Vec<_> = by_terms.into_values().filter(|group| group.len() > 1).collect();
        let mut pairs = self.choose_pairs(&groups).await?;
        pairs.truncate(PAIRS_AT_ONCE);
        if !pairs.is_empty() {
            self.start_all(self.mark(pairs).await?).await?;
        }
        Ok(if needs_watching || !groups.is_empty() { Pool::Busy } else { Pool::Idle })
    }

    /// Finishes the starts that a crash or an outage cut short.
    async fn resume(&self, paired: Vec<StoredSeek>) -> Result<(), Refusal> {
        let mut by_room: HashMap<RoomId, Vec<StoredSeek>> = HashMap::new();
        for seek in paired {
            if let Some((room, _)) = seek.paired {
                by_room.entry(room).or_default().push(seek);
            }
        }
        let is_stuck =
            |seek: &StoredSeek| seek.paired.is_some_and(|(_, at)| at + RESUME_AFTER < now());
        let mut starts = challenges::stuck_starts(&self.database).await?;
        for (room, group) in by_room.into_iter().filter(|(_, group)| group.iter().all(is_stuck)) {
            match <[StoredSeek; 2]>::try_from(group) {
                Ok(pair) => starts.push(Start::of_seeks(room, pair)),
                // The other player has been deleted.
                Err(_) => {
                    starting::give_up_seeks(&mut *self.database.writer().acquire().await?, room)
                        .await?
                }
            }
        }
        self.start_all(starts).await.map(drop)
    }

    async fn drop_the_absent(
        &self,
        absent: &[StoredSeek],
        absences: &mut Absences,
    ) -> sqlx::Result<()> {
        let since = |seek: &StoredSeek| absences.get(&seek.id).copied().unwrap_or_else(now);
        let found: Absences = absent.iter().map(|seek| (seek.id, since(seek))).collect();
        if found != *absences {
            // The lists leave them out.
            self.announce_seeks([]);
        }
        *absences = found;
        let overdue = absences.iter().filter(|(_, since)| **since + ABSENT_FOR < now());
        self.delete_seeks("id IN ", &overdue.map(|(&id, _)| id).collect::<Vec<_>>()).await
    }

    /// Deletes the seeks of quick matches that have an opponent by now, or whose host has left.
    async fn without_deserted_rooms(
        &self,
        mut seeks: Vec<StoredSeek>,
    ) -> Result<Vec<StoredSeek>, Refusal> {
        let rooms = seeks.iter().filter_map(|seek| Some((seek.id, seek.waits_in?)));
        let checks = rooms.map(|(seek, room)| async move {
            let was_asleep = self.play.rooms.if_awake(room).is_none();
            let Some(room) = self.play.rooms.wake_if_readable(room).await? else {
                return Ok(Some(seek));
            };
            if was_asleep {
                self.play.hear_from_other_nodes().await;
            }
            let waits = room.ask(|_, scene| scene.machine.host_waits(&scene.context)).await?;
            Ok::<_, Refusal>((!waits).then_some(seek))
        });
        let deserted: Vec<_> =
            try_join_all(checks.collect::<Vec<_>>()).await?.into_iter().flatten().collect();
        self.delete_seeks("id IN ", &deserted).await?;
        seeks.retain(|seek| !deserted.contains(&seek.id));
        Ok(seeks)
    }

    async fn choose_pairs(&self, groups: &[Vec<StoredSeek>]) -> sqlx::Result<Vec<[StoredSeek; 2]>> {
        let players: Vec<_> = groups.iter().flatten().map(|seek| seek.person.id).collect();
        let standings = Standings::load(self.database.reader(), &players).await?;
        let feuds = Feuds::among(&self.database, &players).await?;
        let candidate = |seek: &StoredSeek| Candidate {
            player: seek.person.id,
            rating: standings.of(seek.person.id, seek.terms.rating_kind()).shown(now()).value,
            waited: now().since(seek.created_at),
            has_room: seek.waits_in.is_some(),
        };
        let pairs = groups.iter().flat_map(|group| {
            let candidates: Vec<_> = group.iter().map(candidate).collect();
            pairs::choose(&candidates, &feuds)
                .into_iter()
                .map(|pair| pair.map(|index| group[index].clone()))
        });
        Ok(pairs.collect())
    }

    /// Takes the pairs whose seeks are both still open.
    async fn mark(&self, pairs: Vec<[StoredSeek; 2]>) -> sqlx::Result<Vec<Start>> {
        let players: Vec<_> = pairs.iter().flatten().map(|seek| seek.person.id).collect();
        let mut transaction = self.database.begin().await?;
        Member::lock_all(&mut transaction, &players).await?;
        let mut starts = Vec::new();
        for pair in pairs {
            let room = pair[0].waits_in.or(pair[1].waits_in).unwrap_or_else(RoomId::random);
            if seeks::mark_paired(&mut transaction, &[pair[0].id, pair[1].id], room).await? {
                starts.push(Start::of_seeks(room, pair));
            }
        }
        let live = starts.iter().filter(|start| !start.terms.is_slow());
        let busy: Vec<_> = live.flat_map(Start::players).collect();
        let unchallenged = challenges::withdraw_live(&mut transaction, &busy).await?;
        transaction.commit().await?;
        self.announce_inboxes(unchallenged);
        Ok(starts)
    }
}
