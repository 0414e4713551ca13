use leptos::prelude::*;
use outflank_shared::Color;
use outflank_shared::protocol::{Series, Status};

use super::share::{LinkTo, RoomLink};
use super::{Room, handover::SwitchDevice, rating, tournament};
use crate::game::words;
use crate::push::PushSwitch;
use crate::text::room as text;
use crate::ui::{Dialog, Icon, icons};

/// What kind of game it is, who watches, and the running score.
#[component]
pub fn Info(room: Room) -> impl IntoView {
    let sharing = RwSignal::new(false);
    let has_series = room.memo(|model| model.state.series != Series::default());
    let offers_push = room.memo(|model| {
        let is_own = model.you().is_some() && !model.is_linked();
        is_own && model.state.policy().is_slow() && model.state.status != Status::Over
    });
    view! {
        <section class="card room-info" aria-label=text::about()>
            {tournament::board_line(room)}
            <strong>{move || words::terms(&room.model.read().state)}</strong>
            <p class="row muted">
                <Icon icon=icons::EYE />
                {move || text::spectators(room.model.read().presence.spectators)}
            </p>
            {rating::unearned(room)}
            {move || has_series.get().then(|| view! { <RunningScore room /> })}
            <div class="buttons">
                <button class="button compact" on:click=move |_| sharing.set(true)>
                    <Icon icon=icons::SHARE />
                    {text::share()}
                </button>
                <SwitchDevice room />
            </div>
            {move || offers_push.get().then(PushSwitch)}
            <Dialog open=sharing title=text::share_title()>
                <p class="muted">{text::share_explanation()}</p>
                <RoomLink room to=LinkTo::Room />
            </Dialog>
        </section>
    }
}

#[component]
fn RunningScore(room: Room) -> impl IntoView {
    let line = move |color: Color| {
        view! {
            <div>
                <dt>{move || room.model.read().name(color)}</dt>
                <dd>{move || points(room.model.read().state.series, color)}</dd>
            </div>
        }
    };
    view! {
        <div class="series" role="group" aria-label=text::running_score()>
            <dl>{line(Color::Black)}{line(Color::White)}</dl>
        </div>
    }
}

fn points(series: Series, color: Color) -> String {
    let wins = if color == Color::Black { series.black } else { series.white };
    words::half_points(2 * wins + series.draws)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_is_half_a_point() {
        let both = |series| Color::ALL.map(|color| points(series, color));
        assert_eq!(both(Series { black: 2, white: 0, draws: 1 }), ["2½", "½"]);
        assert_eq!(both(Series { black: 1, white: 0, draws: 2 }), ["2", "1"]);
    }
}
