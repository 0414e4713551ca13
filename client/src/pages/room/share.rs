use leptos::prelude::*;

use super::Room;
use crate::api::{self, Load};
use crate::ui::SharedLink;

#[derive(Clone, Copy)]
pub enum LinkTo {
    Room,
    /// The viewer's seat, for a second device.
    Seat,
}

#[component]
pub fn RoomLink(room: Room, to: LinkTo) -> impl IntoView {
    let link = Load::new(move || {
        let id = room.id();
        async move {
            match to {
                LinkTo::Room => api::room_link(&id).await,
                LinkTo::Seat => api::create_device_link(&id).await,
            }
        }
    });
    view! { <SharedLink link /> }
}
