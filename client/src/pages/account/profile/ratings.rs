//! A rating for each kind of game, the graph of the chosen one, and points that were given back.

use leptos::prelude::*;
use outflank_shared::protocol::{KindRating, Profile, RatingKind, RatingPoint, Refund};

use super::graph;
use crate::api::{self, Load};
use crate::game::past;
use crate::people::ratings;
use crate::text::profile as text;

/// `profile` has the graph for the kind `loaded`. `asked` is the viewer's choice, if they have made one.
pub fn card(
    profile: &Profile,
    loaded: RatingKind,
    asked: RwSignal<Option<RatingKind>>,
) -> Option<AnyView> {
    let usual = most_played(&profile.ratings)?;
    let chosen = Memo::new(move |_| asked.get().unwrap_or(usual));
    let all = profile.ratings.clone();
    let of_kind = move |kind| all.iter().copied().find(|it: &KindRating| it.kind == kind);
    let tile = |&kind: &RatingKind| {
        let rating = of_kind(kind).map(|it| past::rating(it.rating));
        view! {
            <button
                aria-pressed=move || (chosen.get() == kind).to_string()
                on:click=move |_| asked.set(Some(kind))
            >
                <span class="hint">{ratings::kind(kind)}</span>
                " "
                <strong>{rating.unwrap_or_else(|| text::no_rating().to_owned())}</strong>
            </button>
        }
    };
    let tiles = RatingKind::ALL.iter().map(tile).collect_view();
    let note = move || match of_kind(chosen.get()) {
        None => text::no_rated_games().to_owned(),
        Some(it) if it.rating.provisional => text::provisional(it.games),
        Some(it) => text::rated_games(it.games),
    };

    let id = profile.player.id.clone();
    let first = points(profile);
    let history = Load::new(move || {
        let kind = chosen.get();
        let known = (kind == loaded).then(|| first.clone());
        let id = id.clone();
        async move {
            match known {
                Some(points) => Ok(points),
                None => api::people::profile(&id, kind).await.map(|profile| points(&profile)),
            }
        }
    });
    let graph = move || match history.get()? {
        Ok(points) => untrack(|| graph::draw(points)),
        Err(failure) => Some(view! { <p class="problem">{failure.message}</p> }.into_any()),
    };
    let card = view! {
        <section class="card stack">
            <h2>{text::ratings()}</h2>
            <div class="rating-kinds">{tiles}</div>
            <div class="rating-history">
                <p class="hint">{note}</p>
                {graph}
            </div>
            {profile.refunds.iter().map(refund).collect_view()}
        </section>
    };
    Some(card.into_any())
}

/// Of two with as many games, the one that is listed first.
fn most_played(ratings: &[KindRating]) -> Option<RatingKind> {
    ratings.iter().rev().max_by_key(|rating| rating.games).map(|rating| rating.kind)
}

fn points(profile: &Profile) -> Vec<RatingPoint> {
    profile.rating_start.iter().chain(&profile.rating_history).copied().collect()
}

fn refund(refund: &Refund) -> AnyView {
    let words = text::refund(refund.points, past::date(refund.at), ratings::kind(refund.kind));
    view! { <p class="good-news refund">{words}</p> }.into_any()
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::Rating;

    use super::*;

    #[test]
    fn a_profile_opens_on_the_kind_that_is_played_most() {
        let rating = Rating { value: 1500, provisional: true };
        let of = |(kind, games)| KindRating { kind, rating, games };
        let played = [(RatingKind::Standard, 2), (RatingKind::Six, 9), (RatingKind::Anti, 9)];
        assert_eq!(most_played(&played.map(of)), Some(RatingKind::Six));
        assert_eq!(most_played(&[]), None);
    }
}
