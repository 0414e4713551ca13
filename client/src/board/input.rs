//! Taps and keys on the board.

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use outflank_shared::{Color, IllegalMove, Position, Size, Square, SquareSet};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::last_press::LastPress;
use crate::browser::{events, scope};
use crate::ui::{announce, remark, sentence, withdraw_remark};
use crate::{settings, text};

#[derive(Clone, Copy)]
pub struct Input {
    /// The moves that the viewer may make now.
    pub legal: Memo<SquareSet>,
    /// The square that waits for its second tap.
    pub armed: RwSignal<Option<Square>>,
    cursor: RwSignal<Option<Square>>,
    last_press: StoredValue<Option<LastPress>>,
    position: Memo<Position>,
    active: Signal<bool>,
    on_move: Option<Callback<(Square,)>>,
    on_tap: Option<Callback<(Square,)>>,
}

impl Input {
    pub fn new(
        position: Memo<Position>,
        active: Signal<bool>,
        on_move: Option<Callback<(Square,)>>,
        on_tap: Option<Callback<(Square,)>>,
    ) -> Self {
        let legal = Memo::new(move |_| {
            let position = position.get();
            if active.get() { position.legal_moves() } else { SquareSet::empty(position.size()) }
        });
        let armed = RwSignal::new(None);
        scope::effect(move || {
            _ = legal.read();
            if armed.get_untracked().is_some() {
                armed.set(None);
            }
        });
        let cursor = RwSignal::new(None);
        let last_press = StoredValue::new(None);
        Self { legal, armed, cursor, last_press, position, active, on_move, on_tap }
    }

    /// The square that Tab reaches: the last one visited, or one in the centre.
    pub fn cursor(self, size: Size) -> Square {
        let centre = size.side() / 2 - 1;
        let visited = self.cursor.get().filter(|square| square.index(size).is_some());
        visited.or(Square::new(centre, centre)).expect("every board has a centre")
    }

    pub fn click(self, event: &MouseEvent) {
        if let Some(square) = square_of(event) {
            self.press(square, event.time_stamp());
        }
    }

    pub fn key(self, event: &KeyboardEvent) {
        let Some(from) = square_of(event) else { return };
        if event.ctrl_key() || event.alt_key() || event.meta_key() {
            return;
        }
        let last = self.position.get_untracked().size().side() - 1;
        let column = from.column();
        let row = from.row();
        let (column, row) = match event.key().as_bytes() {
            b"Enter" | b" " => {
                event.prevent_default();
                return self.press(from, event.time_stamp());
            }
            b"ArrowLeft" => (column.saturating_sub(1), row),
            b"ArrowRight" => (column + 1, row),
            b"ArrowUp" => (column, row.saturating_sub(1)),
            b"ArrowDown" => (column, row + 1),
            b"Home" => (0, row),
            b"End" => (last, row),
            [letter @ (b'a'..=b'j' | b'A'..=b'J')] => (letter.to_ascii_lowercase() - b'a', row),
            [digit @ b'1'..=b'9'] => (column, digit - b'1'),
            b"0" => (column, 9),
            _ => return,
        };
        event.prevent_default();
        if let Some(to) = Square::new(column, row).filter(|_| column.max(row) <= last) {
            self.cursor.set(Some(to));
            focus(event, to);
        }
    }

    fn press(self, square: Square, at_ms: f64) {
        let is_legal = self.legal.get_untracked().contains(square);
        let last_press = self.last_press.get_value();
        if last_press.is_some_and(|last| last.is_repeated_by(square, at_ms, is_legal)) {
            return;
        }
        withdraw_remark();
        let mut position = self.position.get_untracked();
        let Some(on_move) = self.on_move.filter(|_| self.active.get_untracked()) else {
            if let Some(on_tap) = self.on_tap {
                on_tap.run((square,));
            }
            // A tap that came too early for its turn changed nothing, and the next one counts.
            if self.position.try_get_untracked().is_some_and(|now| now != position) {
                self.last_press.set_value(Some(LastPress { square, at_ms, was_move: false }));
            }
            return;
        };
        let confirmed = self.armed.get_untracked() == Some(square);
        if self.armed.get_untracked().is_some() {
            self.armed.set(None);
        }
        match position.play(square) {
            Ok(_) if confirmed || !untrack(settings::current).confirm_moves => {
                self.last_press.set_value(Some(LastPress { square, at_ms, was_move: true }));
                on_move.run((square,));
            }
            Ok(_) => {
                self.armed.set(Some(square));
                announce(&text::board::press_again(square));
            }
            Err(IllegalMove::FlipsNothing) => remark(&match position.turn() {
                Color::Black => text::board::flips_no_white(square),
                Color::White => text::board::flips_no_black(square),
            }),
            Err(reason) => remark(&sentence(&reason.to_string())),
        }
    }
}

/// A click leaves the focus off the board, so the arrow keys go on stepping through the game.
pub fn keep_focus_away(event: &MouseEvent) {
    event.prevent_default();
    if let Some(Ok(focused)) = document().active_element().map(JsCast::dyn_into::<HtmlElement>) {
        _ = focused.blur();
    }
}

fn square_of(event: &Event) -> Option<Square> {
    events::closest(event, "[data-square]")?.get_attribute("data-square")?.parse().ok()
}

fn focus(event: &Event, square: Square) -> Option<()> {
    let grid: Element = event.current_target()?.unchecked_into();
    let cell = grid.query_selector(&format!("[data-square={square}]")).ok()??;
    cell.unchecked_into::<HtmlElement>().focus().ok()
}
