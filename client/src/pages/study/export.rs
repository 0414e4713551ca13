//! Games as text, to be copied or downloaded.

use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use outflank_reader::Written;
use outflank_shared::Color;
use outflank_shared::notation::{self, Export, Record};
use web_sys::Blob;

use crate::browser::scope::{self, Tasks};
use crate::browser::{clipboard, files};
use crate::text::export as text;
use crate::ui::{Choice, Dialog, Icon, icons};

/// A text area slows the page down long before a big file fills it.
const PREVIEW_BYTES: usize = 4000;
const LONGEST_STEM: usize = 60;

pub struct Exported {
    pub name: String,
    pub file: Blob,
    pub written: Written,
}

type Writer = Box<dyn Fn(Export) -> LocalBoxFuture<'static, Option<Exported>>>;

/// Writes some games in any format. That may take a while, and gives `None` if it fails.
#[derive(Clone, Copy)]
pub struct Exporter(StoredValue<Writer, LocalStorage>);

impl Exporter {
    pub fn new<F>(write: impl Fn(Export) -> F + 'static) -> Self
    where
        F: Future<Output = Option<Exported>> + 'static,
    {
        Self(StoredValue::new_local(Box::new(move |format| Box::pin(write(format)))))
    }

    pub fn of_game(record: impl Fn() -> Record + 'static) -> Self {
        Self::new(move |format| std::future::ready(export_game(&record(), format)))
    }
}

fn export_game(record: &Record, format: Export) -> Option<Exported> {
    let notation::Written { text, losses, .. } =
        notation::write(std::slice::from_ref(record), format);
    let file = files::from_text(&text)?;
    let written = Written { games: 1, start: text, is_longer: false, losses };
    Some(Exported { name: file_name(Some(record), format), file, written })
}

/// The button that opens an [`ExportDialog`].
#[component]
pub fn ExportButton(
    open: RwSignal<bool>,
    #[prop(default = Signal::stored(text::open().to_owned()))] label: Signal<String>,
    #[prop(optional)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <button class="button compact" disabled=disabled on:click=move |_| open.set(true)>
            <Icon icon=icons::DOWNLOAD />
            {label}
        </button>
    }
}

/// Shows games in each format, with what the format loses.
#[component]
pub fn ExportDialog(open: RwSignal<bool>, export: Exporter) -> impl IntoView {
    let format = RwSignal::new(Export::Transcript);
    let formats = [
        (Export::Transcript, text::transcript()),
        (Export::Ggf, text::ggf()),
        (Export::Pgn, text::pgn()),
    ];
    view! {
        <Dialog open title=text::title()>
            <Choice
                label=text::format()
                options=formats.to_vec()
                value=format
                on_change=move |chosen| format.set(chosen)
            />
            <Output export format />
        </Dialog>
    }
}

#[component]
fn Output(export: Exporter, format: RwSignal<Export>) -> impl IntoView {
    let exported = RwSignal::new_local(None::<Exported>);
    let has_failed = RwSignal::new(false);
    scope::effect(move || {
        exported.set(None);
        has_failed.set(false);
        let writing = export.0.read_value()(format.get());
        Tasks::new().spawn(async move {
            let outcome = writing.await;
            has_failed.set(outcome.is_none());
            exported.set(outcome);
        });
    });
    let shown = move || exported.read().as_ref().map(|it| preview(&it.written.start));
    let remarks = move || match &*exported.read() {
        Some(exported) => remarks(&exported.written),
        None if has_failed.get() => text::failed().to_owned(),
        None => text::writing().to_owned(),
    };
    let is_too_long = move || exported.read().as_ref().is_some_and(|it| it.written.is_longer);
    let is_missing = move || exported.read().is_none();
    let copy = move |_| {
        if let Some(exported) = &*exported.read_untracked() {
            clipboard::copy(exported.written.start.trim_end().to_owned(), text::copied());
        }
    };
    let download = move |_| {
        if let Some(exported) = &*exported.read_untracked() {
            files::download(&exported.name, &exported.file);
        }
    };
    view! {
        <textarea
            class="input game-text"
            aria-label=text::preview()
            rows="6"
            readonly
            prop:value=move || shown().unwrap_or_default()
        ></textarea>
        <p class="hint losses" role="status">
            {remarks}
        </p>
        <div class="buttons">
            <button class="button" class:primary=is_too_long disabled=is_missing on:click=download>
                <Icon icon=icons::DOWNLOAD />
                {text::download()}
            </button>
            <button
                class="button"
                class:primary=move || !is_too_long()
                disabled=move || is_missing() || is_too_long()
                on:click=copy
            >
                <Icon icon=icons::COPY />
                {text::copy()}
            </button>
        </div>
    }
}

fn preview(whole: &str) -> String {
    let end = whole.floor_char_boundary(PREVIEW_BYTES);
    if end < whole.len() { text::shortened(&whole[..end]) } else { whole.to_owned() }
}

/// How many games there are, and what the format loses.
fn remarks(written: &Written) -> String {
    let size = match written.games {
        games if written.is_longer => Some(text::too_long_to_copy(games)),
        1 => None,
        games => Some(text::count(games)),
    };
    crate::game::words::sentences(&[size.as_slice(), &written.losses].concat())
}

/// A name that is safe on any system: `Ann-Bo.pgn`. There is no record for several games.
pub fn file_name(record: Option<&Record>, format: Export) -> String {
    let stem = match record {
        Some(record) => players_stem(record).unwrap_or_else(|| "reversi-game".to_owned()),
        None => "reversi-games".to_owned(),
    };
    format!("{stem}.{}", format.extension())
}

fn players_stem(record: &Record) -> Option<String> {
    let names = Color::ALL.into_iter().filter_map(|color| record.players[color].as_deref());
    let words = names.flat_map(|name| name.split(|letter: char| !letter.is_alphanumeric()));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-").chars().take(LONGEST_STEM).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pages::study::samples::record;

    #[test]
    fn a_file_is_named_after_its_players_in_letters_alone() {
        let unnamed = record("f5");
        let mut named = unnamed.clone();
        named.players.black = Some("../Ann O'Hara".to_owned());
        named.players.white = Some("隅".to_owned());
        assert_eq!(file_name(Some(&named), Export::Pgn), "Ann-O-Hara-隅.pgn");
        assert_eq!(file_name(None, Export::Transcript), "reversi-games.txt");
        assert_eq!(file_name(Some(&unnamed), Export::Ggf), "reversi-game.ggf");
    }

    #[test]
    fn a_long_text_is_cut_between_two_letters() {
        assert_eq!(preview("f5d6"), "f5d6");
        assert_eq!(preview(&"隅".repeat(2000)), "隅".repeat(1333) + "…");
    }
}
