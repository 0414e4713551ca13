//! Games as text, to be copied or downloaded.

use std::sync::Arc;

use leptos::prelude::*;
use outflank_shared::Color;
use outflank_shared::notation::{self, Export, Record};

use crate::browser::{clipboard, files};
use crate::text::export as text;
use crate::ui::{Choice, Dialog, Icon, icons};

/// A text area slows the page down long before a big file fills it.
const PREVIEW_BYTES: usize = 4000;
const LONGEST_STEM: usize = 60;

/// The button that opens an [`ExportDialog`].
#[component]
pub fn ExportButton(
    open: RwSignal<bool>,
    #[prop(default = text::open())] label: &'static str,
) -> impl IntoView {
    view! {
        <button class="button compact" on:click=move |_| open.set(true)>
            <Icon icon=icons::DOWNLOAD />
            {label}
        </button>
    }
}

/// Shows games in each format, with what the format loses.
#[component]
pub fn ExportDialog(
    open: RwSignal<bool>,
    #[prop(into)] records: Signal<Arc<[Record]>>,
) -> impl IntoView {
    let format = RwSignal::new(Export::Transcript);
    let formats = [
        (Export::Transcript, text::transcript()),
        (Export::Ggf, text::ggf()),
        (Export::Pgn, text::pgn()),
    ];
    let written = Memo::new(move |_| notation::write(&records.get(), format.get()));
    let losses = move || written.read().losses.join(" ");
    let copy = move |_| clipboard::copy(written.read().text.trim_end().to_owned(), text::copied());
    let download =
        move |_| files::download(&file_name(&records.get(), format.get()), &written.read().text);
    view! {
        <Dialog open title=text::title()>
            <Choice
                label=text::format()
                options=formats.to_vec()
                value=format
                on_change=move |chosen| format.set(chosen)
            />
            <textarea
                class="input game-text"
                aria-label=text::preview()
                rows="6"
                readonly
                prop:value=move || preview(&written.read().text)
            ></textarea>
            <p class="hint losses" role="status">
                {losses}
            </p>
            <div class="buttons">
                <button class="button" on:click=download>
                    <Icon icon=icons::DOWNLOAD />
                    {text::download()}
                </button>
                <button class="button primary" on:click=copy>
                    <Icon icon=icons::COPY />
                    {text::copy()}
                </button>
            </div>
        </Dialog>
    }
}

fn preview(whole: &str) -> String {
    let end = whole.floor_char_boundary(PREVIEW_BYTES);
    if end < whole.len() { text::shortened(&whole[..end]) } else { whole.to_owned() }
}

/// A name that is safe on any system: `Ann-Bo.pgn`.
fn file_name(records: &[Record], format: Export) -> String {
    let stem = match records {
        [record] => players_stem(record).unwrap_or_else(|| "reversi-game".to_owned()),
        _ => "reversi-games".to_owned(),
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
        assert_eq!(file_name(std::slice::from_ref(&named), Export::Pgn), "Ann-O-Hara-隅.pgn");
        assert_eq!(file_name(&[named, unnamed.clone()], Export::Transcript), "reversi-games.txt");
        assert_eq!(file_name(&[unnamed], Export::Ggf), "reversi-game.ggf");
    }

    #[test]
    fn a_long_text_is_cut_between_two_letters() {
        assert_eq!(preview("f5d6"), "f5d6");
        assert_eq!(preview(&"隅".repeat(2000)), "隅".repeat(1333) + "…");
    }
}
