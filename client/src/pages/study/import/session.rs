//! Joins the model to its readers and to the device's storage. All of it lasts as long as the
//! document, so a file goes on being read while another page is shown.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use futures::lock::Mutex;
use leptos::prelude::*;
use outflank_reader::Written;
use outflank_shared::notation::Export;
use web_sys::Blob;

use super::input::{Input, Place};
use super::model::{Import, Keeping, ReadingId, Reason};
use super::reader::Reader;
use super::reading::{self, Stretch};
use crate::browser::storage::Slot;
use crate::browser::{file_store, keeping, scope};
use crate::language;
use crate::text::import as text;
use crate::ui::{announce, toast};

/// The files' contents are in `file_store`.
static KEPT: Slot<Option<Input>> = Slot::new("import", 1);

/// A reading that is over sooner than this shows no bar.
const BAR_AFTER: Duration = Duration::from_millis(300);

thread_local! {
    static IMPORT: ArcRwSignal<Import> = ArcRwSignal::default();
    /// It has the games that are shown.
    static HOLDING: RefCell<Option<Rc<Reader>>> = const { RefCell::new(None) };
    /// It has the input that is being read.
    static BUSY: RefCell<Option<Rc<Reader>>> = const { RefCell::new(None) };
    /// The language of what the reader has said.
    static READ_IN: Cell<&'static str> = const { Cell::new("") };
    static IS_SEARCHING: Cell<bool> = const { Cell::new(false) };
    static EXPORTING: Rc<Mutex<()>> = Rc::default();
}

/// Looks at the model. Tracked.
pub fn with<T>(look: impl FnOnce(&Import) -> T) -> T {
    IMPORT.with(|import| look(&import.read()))
}

/// The same, as a memo for a view.
pub fn memo<T: PartialEq + Send + Sync + 'static>(look: fn(&Import) -> T) -> Memo<T> {
    Memo::new(move |_| with(look))
}

fn peek<T>(look: impl FnOnce(&Import) -> T) -> T {
    IMPORT.with(|import| look(&import.read_untracked()))
}

fn update<T>(change: impl FnOnce(&mut Import) -> T) -> T {
    IMPORT.with(|import| change(&mut import.write()))
}

/// Takes up what the device has kept, and follows it for as long as the page is shown.
pub fn arrive() {
    let compare = || {
        if update(|import| import.compare_with_kept(KEPT.load().flatten().as_ref())) {
            end(HOLDING.take());
        }
    };
    compare();
    KEPT.follow(compare);
    let is_idle = peek(|import| import.latest().is_empty() && import.way_back().is_none());
    if let Some(kept) = KEPT.load().flatten().filter(|_| is_idle) {
        read(kept);
    } else if READ_IN.get() != untrack(language::tag) && !peek(|import| import.latest().is_empty())
    {
        change_input(|input| input);
    }
    // The page may be left before the typing pauses.
    on_cleanup(|| scope::after_lasting(Duration::ZERO, read_typed));
}

/// Whether there are files to come back to, shown already or not.
pub fn has_files() -> bool {
    peek(|import| import.handed_over().has_game_files())
}

pub fn set_typed(typed: String) {
    update(|import| import.set_typed(typed));
}

pub fn read_typed() {
    if peek(Import::is_typed_unread) {
        change_input(|input| input);
    }
}

/// Reads the latest input, with a change.
pub fn change_input(change: impl FnOnce(Input) -> Input) {
    read(change(peek(Import::latest)));
}

/// Reads the input that was cancelled, replaced or forgotten.
pub fn go_back() {
    if let Some(input) = update(Import::take_set_aside) {
        read(input);
    }
}

pub fn cancel() {
    stop(Reason::Cancelled);
}

pub fn forget() {
    if peek(Import::keeping) != Keeping::Superseded {
        erase_kept();
    }
    update(Import::forget);
    end(BUSY.take());
    end(HOLDING.take());
}

fn read(input: Input) {
    READ_IN.set(untrack(language::tag));
    let id = update(|import| import.begin(input.clone()));
    let advance = move |share| update(|import| import.advance(id, share));
    let stretch = Rc::new(Cell::new(Stretch::default()));
    let present = stretch.clone();
    let Some(reader) = Reader::start(move |share| advance(present.get().overall(share))) else {
        return stop(Reason::Failed(text::reader_failed().to_owned()));
    };
    let reader = Rc::new(reader);
    end(BUSY.replace(Some(reader.clone())));
    scope::after_lasting(BAR_AFTER, move || advance(0.0));
    scope::spawn_lasting(async move {
        let outcome = reading::read(&reader, input, &stretch).await;
        match outcome {
            _ if !peek(|import| import.is_reading(id)) => {}
            Err(why) => stop(Reason::Failed(why)),
            Ok((_, found, _)) if peek(|import| import.would_lose_games(&found)) => {
                update(|import| import.reject(found.problems));
                end(BUSY.take());
            }
            Ok((input, found, listing)) => {
                let kept = KEPT.load().flatten().unwrap_or_default();
                let is_worth_keeping = peek(|import| import.is_worth_keeping(&found, &kept));
                if found.games > 0 {
                    announce(&text::count_found(found.games));
                }
                update(|import| import.finish(input, found, listing));
                end(HOLDING.replace(BUSY.take()));
                search();
                if is_worth_keeping {
                    keep(id).await;
                } else {
                    update(|import| import.set_keeping(Keeping::Needless));
                }
            }
        }
    });
}

fn stop(reason: Reason) {
    update(|import| import.stop(reason));
    end(BUSY.take());
}

fn end(reader: Option<Rc<Reader>>) {
    if let Some(reader) = reader {
        reader.end();
    }
}

/// Has the device keep the input that was just read.
async fn keep(id: ReadingId) {
    let input = peek(|import| import.shown().clone());
    if input.is_empty() {
        return erase_kept();
    }
    let contents: Vec<_> =
        input.files.iter().filter_map(|file| Some((file.id, file.content.clone()?))).collect();
    let has_files = file_store::replace_all(&contents).await || contents.is_empty();
    if peek(|import| import.shows(id)) {
        let is_kept = has_files && save();
        if is_kept {
            keeping::ask_now_and_then();
        } else {
            erase_kept();
        }
        update(|import| import.set_keeping(if is_kept { Keeping::Kept } else { Keeping::Refused }));
    }
}

fn save() -> bool {
    KEPT.save(&Some(peek(|import| import.shown().clone())))
}

fn erase_kept() {
    KEPT.save(&None);
    file_store::erase();
}

pub fn change_place(change: impl FnOnce(&mut Place)) {
    update(|import| import.change_place(change));
    if peek(Import::keeping) == Keeping::Kept {
        save();
    }
    search();
}

/// Brings the list up to date. One search runs at a time, so quick typing builds up no queue.
fn search() {
    if !IS_SEARCHING.replace(true) {
        scope::spawn_lasting(async {
            while search_once().await.is_some() {}
            IS_SEARCHING.set(false);
        });
    }
}

/// `None` when there is nothing more to be done.
async fn search_once() -> Option<()> {
    let query = peek(|import| {
        Some(import.shown().place.query()).filter(|query| *query != import.listing().query)
    })?;
    let reader = HOLDING.with_borrow(Clone::clone)?;
    let listing = reader.ask(&query, None).await;
    if !HOLDING.with_borrow(|held| held.as_ref().is_some_and(|held| Rc::ptr_eq(held, &reader))) {
        return Some(());
    }
    let Some(listing) = listing else {
        toast(text::reader_stopped());
        return None;
    };
    update(|import| import.set_listing(listing));
    Some(())
}

/// The games that match the search, as a file. The worker cannot drop a request, so an export waits
/// for its turn here, where choosing another format does drop it.
pub async fn export(format: Export) -> Option<(Written, Blob)> {
    let exporting = EXPORTING.with(Rc::clone);
    let _turn = exporting.lock().await;
    let words = peek(|import| import.shown().place.words.clone());
    let reader = HOLDING.with_borrow(Clone::clone)?;
    reader
        .ask_for_file(&outflank_reader::Write { words, format: format.as_str().to_owned() }, None)
        .await
}
