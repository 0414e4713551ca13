//! What a person has done on a page, kept while that page is drawn again in another language.

use std::any::Any;
use std::cell::RefCell;

use leptos::prelude::*;

thread_local!(static KEPT: RefCell<Vec<Kept>> = const { RefCell::new(Vec::new()) });

struct Kept {
    name: String,
    /// An `ArcRwSignal`, which outlives the page.
    signal: Box<dyn Any>,
    is_from_last_drawing: bool,
}

/// A new signal, or after a change of language the one that had this name. It must hold no text
/// from the catalogue.
pub fn kept_signal<T: Send + Sync + 'static>(name: &str, initial: T) -> RwSignal<T> {
    KEPT.with_borrow_mut(|all| {
        let earlier = all.iter().position(|kept| kept.name == name).map(|at| all.swap_remove(at));
        let earlier = earlier.filter(|kept| kept.is_from_last_drawing);
        let signal = match earlier.and_then(|kept| kept.signal.downcast().ok()) {
            Some(signal) => *signal,
            None => ArcRwSignal::new(initial),
        };
        let name = name.to_owned();
        all.push(Kept { name, signal: Box::new(signal.clone()), is_from_last_drawing: false });
        signal.into()
    })
}

/// Offers the signals to the next drawing of the same page.
pub fn hand_on_kept() {
    KEPT.with_borrow_mut(|all| all.iter_mut().for_each(|kept| kept.is_from_last_drawing = true));
}

pub fn forget_kept() {
    KEPT.take();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_outlives_a_change_of_language_and_nothing_else() {
        let draw = || {
            Owner::new().with(|| {
                kept_signal("count", 0).try_update(|it| {
                    *it += 1;
                    *it
                })
            })
        };
        assert_eq!([draw(), draw()], [Some(1), Some(1)]);
        hand_on_kept();
        assert_eq!(draw(), Some(2));
        hand_on_kept();
        forget_kept();
        assert_eq!(draw(), Some(1));
    }
}
