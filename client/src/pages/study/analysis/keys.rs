//! The keys of the analysis board and its editor.

use leptos::ev;

use super::tree::Tree;
use crate::browser::keys::{self, Step};
use crate::browser::{events, scope};

pub fn bind_steps(go: impl Fn(fn(&mut Tree)) + 'static) {
    keys::bind_steps(move |step| {
        go(match step {
            Step::Back => Tree::back,
            Step::Forward => Tree::forward,
            Step::Start => Tree::go_to_start,
            Step::End => Tree::go_to_end,
        });
    });
}

/// Ctrl+Z undoes, and Ctrl+Shift+Z or Ctrl+Y redoes. On a Mac, ⌘ stands for Ctrl.
pub fn bind_undo(undo: impl Fn() + 'static, redo: impl Fn() + 'static) {
    scope::listen(ev::keydown, move |event| {
        let is_shortcut = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
        if !is_shortcut || events::is_in(&event, "dialog") {
            return;
        }
        match event.key().as_str() {
            "z" | "Z" if event.shift_key() => redo(),
            "z" | "Z" => undo(),
            "y" | "Y" if event.ctrl_key() => redo(),
            _ => return,
        }
        event.prevent_default();
    });
}
