//! Wins, draws and losses, and best scores.

use leptos::prelude::*;
use outflank_shared::protocol::{BestScore, OpponentTally, Profile, Tally};
use outflank_shared::{Level, Variant};

use crate::game::words;
use crate::people::PlayerName;
use crate::text::profile as text;

/// The computer at a level, or people.
fn opponent_name(computer: Option<Level>) -> String {
    computer.map_or_else(|| text::people().to_owned(), words::computer)
}

pub fn results(profile: &Profile) -> AnyView {
    let people = Some((None, profile.against_people)).filter(|(_, tally)| tally.games() > 0);
    let levels = profile.against_computer.iter().map(|it| (Some(it.level), it.tally));
    let kinds: Vec<_> = people.into_iter().chain(levels).collect();
    let total = kinds.iter().fold(Tally::default(), |sum, &(_, tally)| sum + tally);
    let figure = |count: u32, class: &'static str, label: &'static str| {
        view! {
            <div class=class>
                <dt>{label}</dt>
                <dd>{count}</dd>
            </div>
        }
    };
    let share = |count: u32, class: &'static str| {
        (count > 0).then(|| view! { <span class=class style:flex-grow=count.to_string()></span> })
    };
    let kinds = kinds.into_iter().map(|(kind, tally)| (opponent_name(kind).into_any(), tally));
    view! {
        <section class="card stack">
            <h2>{text::results()}</h2>
            <dl class="totals">
                {figure(total.wins, "win", text::wins())}
                {figure(total.draws, "draw", text::draws())}
                {figure(total.losses, "loss", text::losses())}
            </dl>
            <div class="shares">
                {share(total.wins, "win")}{share(total.draws, "draw")}{share(total.losses, "loss")}
            </div>
            {table(text::against(), kinds.collect())}
            {table(text::most_played(), profile.opponents.iter().map(opponent).collect())}
        </section>
    }
    .into_any()
}

fn opponent(OpponentTally { player, tally }: &OpponentTally) -> (AnyView, Tally) {
    (view! { <PlayerName player=player.clone() /> }.into_any(), *tally)
}

fn table(subject: &'static str, rows: Vec<(AnyView, Tally)>) -> Option<AnyView> {
    let row = |(name, Tally { wins, draws, losses })| {
        view! {
            <tr>
                <th scope="row">{name}</th>
                <td>{wins}</td>
                <td>{draws}</td>
                <td>{losses}</td>
            </tr>
        }
    };
    (!rows.is_empty()).then(|| {
        view! {
            <table class="figures">
                <thead>
                    <tr>
                        <th scope="col" class="subject">
                            {subject}
                        </th>
                        <th scope="col">{text::won()}</th>
                        <th scope="col">{text::drawn()}</th>
                        <th scope="col">{text::lost()}</th>
                    </tr>
                </thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        }
        .into_any()
    })
}

pub fn best_scores(scores: &[BestScore]) -> Option<AnyView> {
    let row = |best: &BestScore| {
        let variant =
            words::variant(Variant { size: best.size, goal: best.goal, ..Variant::default() });
        view! {
            <tr>
                <th scope="row">{opponent_name(best.computer)}<div class="hint">{variant}</div></th>
                <td>
                    <a href=format!(
                        "/g/{}",
                        best.game,
                    )>{format!("{}–{}", best.own, best.theirs)}</a>
                </td>
            </tr>
        }
    };
    (!scores.is_empty()).then(|| {
        view! {
            <section class="card stack">
                <h2>{text::best_scores()}</h2>
                <table class="figures">
                    <tbody>{scores.iter().map(row).collect_view()}</tbody>
                </table>
            </section>
        }
        .into_any()
    })
}
