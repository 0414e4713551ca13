//! Progress in lessons, puzzles and drills. It is kept on the device for each person who uses it,
//! and an account's is merged with the server's copy.

mod marks;

use std::cell::{Cell, RefCell};
use std::sync::LazyLock;

use leptos::prelude::*;
pub use marks::{Key, Marks};
use outflank_shared::protocol::{self, MARKS_AT_ONCE, ProgressMark};
use serde::{Deserialize, Serialize};

use crate::api::{self, Load, Reply};
use crate::browser::{scope, storage::Slot, time};
use crate::identity;
use crate::owners::{self, Owners};
use crate::text::storage as text;

/// By the [stamp](owners::stamp) of whoever made them.
static STORED: Slot<Vec<(String, Marks)>> = Slot::new("progress", 1);
/// The first release's puzzles. They are read as marks, and never written.
static FIRST_RELEASE: Slot<FirstRelease> = Slot::new("puzzles", 1);
static CHANGED: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);
/// Asks for a merge with the server.
static DUE: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);
/// Why the account lacks some of this device's marks, while it does.
static TROUBLE: LazyLock<ArcRwSignal<Option<String>>> = LazyLock::new(ArcRwSignal::default);

/// Going from one puzzle to the next does not ask the server again.
const FRESH_FOR_MS: f64 = 30_000.0;

thread_local! {
    /// An account's id, and the marks that the server is known to have for it.
    static ON_SERVER: RefCell<Option<(String, Marks)>> = const { RefCell::new(None) };
    /// When those were fetched.
    static FETCHED_AT: Cell<f64> = const { Cell::new(0.0) };
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct FirstRelease {
    solved: Vec<u32>,
    /// The last day whose puzzle was solved, and how many days in a row ended with it.
    last_day: u32,
    streak: u32,
}

impl From<FirstRelease> for Marks {
    fn from(FirstRelease { solved, last_day, streak }: FirstRelease) -> Self {
        let days = (0..=last_day).rev().take(streak.min(10_000) as usize).map(Key::Day);
        let keys = solved.into_iter().map(Key::Solved).chain(days);
        Self(keys.map(|key| (key.to_string(), ProgressMark { at: 0, holds: true })).collect())
    }
}

/// The present person's marks, untracked.
pub fn now() -> Marks {
    of(&untrack(owners::now))
}

fn of(owners: &Owners) -> Marks {
    let first = FIRST_RELEASE.load().filter(|_| owners.is_own(""));
    let mut marks = first.map(Marks::from).unwrap_or_default();
    for (_, theirs) in
        STORED.load().unwrap_or_default().into_iter().filter(|it| owners.is_own(&it.0))
    {
        marks.merge(theirs);
    }
    marks
}

/// Merges an account's marks with the server's, at sign-in and after each change, on any page.
pub fn keep_merged() {
    let account = Memo::new(|_| identity::id().filter(|_| identity::has_account()));
    Load::new(move || {
        scope::rerun_on(&*DUE);
        let account = account.get();
        async move {
            let merged = async { merge_with_server(account?).await.err() };
            let failure = merged.await;
            TROUBLE.set(failure.as_ref().map(|it| it.message.clone()));
            failure.map_or(Ok(()), Err)
        }
    });
}

/// The present person's marks, which follow other tabs, and an account's other devices.
pub fn follow() -> Memo<Marks> {
    STORED.follow(|| CHANGED.notify());
    // A tab may still be running that release.
    FIRST_RELEASE.follow(|| CHANGED.notify());
    refresh();
    time::on_waking(refresh);
    Memo::new(move |_| {
        scope::rerun_on(&*CHANGED);
        of(&owners::now())
    })
}

fn refresh() {
    let is_stale = (time::now() - FETCHED_AT.get()).abs() > FRESH_FOR_MS;
    if is_stale && ON_SERVER.take().is_some() {
        DUE.notify();
    }
}

/// Records a change of the present person's.
pub fn set(key: &Key, holds: bool) {
    let change = now().change(key, holds, js_sys::Date::now() as u64);
    if !change.0.is_empty() {
        store(&owners::stamp(), change);
        DUE.notify();
    }
}

/// Erases the marks of whoever is present in `owners`.
pub fn forget(owners: &Owners) {
    STORED.change(|stored| stored.retain(|(stamp, _)| !owners.is_own(stamp)));
    if owners.is_own("") && FIRST_RELEASE.json().is_some() {
        FIRST_RELEASE.keep(&FirstRelease::default());
    }
}

fn store(stamp: &str, marks: Marks) {
    STORED.change(|stored| match stored.iter_mut().find(|it| it.0 == stamp) {
        Some((_, known)) => known.merge(marks),
        None => stored.push((stamp.to_owned(), marks)),
    });
    CHANGED.notify();
}

async fn merge_with_server(account: String) -> Reply<()> {
    let known = ON_SERVER.with_borrow(Clone::clone).filter(|(id, _)| *id == account);
    let mut theirs = match known {
        Some((_, marks)) => marks,
        None => {
            let reply = api::study::progress().await?;
            if reply.player.as_ref() != Some(&account) {
                return Ok(());
            }
            FETCHED_AT.set(time::now());
            Marks(reply.marks)
        }
    };
    // Another tab may have signed somebody else in meanwhile.
    if !untrack(owners::now).is_own(&account) {
        return Ok(());
    }
    let ours = now();
    let news = theirs.clone().newer_than(&ours);
    if !news.0.is_empty() {
        store(&account, news);
    }
    let unsent = ours.newer_than(&theirs);
    send(&account, unsent.clone()).await?;
    theirs.merge(unsent);
    ON_SERVER.set(Some((account, theirs)));
    Ok(())
}

async fn send(account: &str, marks: Marks) -> Reply<()> {
    for part in Vec::from_iter(marks.0).chunks(MARKS_AT_ONCE) {
        let mut progress = protocol::Progress::default();
        progress.player = Some(account.to_owned());
        progress.marks = part.iter().cloned().collect();
        api::study::add_progress(&progress).await?;
    }
    Ok(())
}

/// Says where progress is kept, for the foot of a page that shows it.
#[component]
pub fn ProgressNote() -> impl IntoView {
    let note = || match TROUBLE.get() {
        _ if !identity::is_known() => String::new(),
        _ if !identity::has_account() => text::progress_on_device().to_owned(),
        Some(why) => text::progress_unsent(why),
        None => text::progress_in_account().to_owned(),
    };
    view! { <p class="hint progress-note">{note}</p> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_releases_puzzles_and_run_of_days_become_marks() {
        let stored: FirstRelease =
            serde_json::from_str(r#"{"solved":[7],"last_day":99,"streak":2}"#).unwrap();
        assert_eq!(
            Vec::from_iter(Marks::from(stored).0.into_keys()),
            ["day:98", "day:99", "solved:7"]
        );
    }
}
