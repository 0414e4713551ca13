//! Playing on from a position that the page's address carries.

use leptos::prelude::*;

use super::model::DeviceModel;
use super::state::{Device, stamp};
use crate::page;
use crate::text::device as text;
use crate::ui::{Confirm, toast};

/// Starts the link's game, if there is one. It asks before it replaces a game in progress.
#[component]
pub fn LinkedGame(device: Device) -> impl IntoView {
    let linked = device.setup.get().start_linked(&page::fragment(), stamp())?;
    // A reload must go on with the game, not start it again.
    page::replace_url("/play");
    let session = linked.inspect_err(|why| toast(why)).ok()?;
    let accept = move || device.change(|model| model.start(session.clone()));
    if !device.with(DeviceModel::is_under_way) {
        accept();
        return None;
    }
    Some(view! {
        <Confirm
            open=RwSignal::new(true)
            title=text::link_question()
            explanation=text::replaces()
            action=text::play_on()
            on_confirm=accept
        />
    })
}
