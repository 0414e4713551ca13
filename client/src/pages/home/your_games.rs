//! The way back to unfinished games, and news of those that ended while you were away.

use leptos::prelude::*;
use outflank_shared::protocol::{LinkedRoom, Player, RoomState, Seat, Status};

use crate::game::thumbnail::Thumbnail;
use crate::game::words;
use crate::people::PlayerName;
use crate::people::translated_name;
use crate::text::home as text;
use crate::ui::each_changing;
use crate::ui::{IconButton, SLOT, icons, with_views};
use crate::{identity, linked_rooms, lists, seen_results};

#[component]
pub fn YourGames() -> impl IntoView {
    let listed = lists::my_rooms();
    let linked = linked_rooms::follow();
    let linked = Memo::new(move |_| linked.get().unwrap_or_default());
    let seen = RwSignal::new(seen_results::all());
    seen_results::follow(move || seen.set(seen_results::all()));
    let shown = Memo::new(move |_| {
        let mut games =
            shown_games(&linked.read(), listed.read().as_deref().unwrap_or_default(), &seen.read());
        put_due_first(&mut games, &identity::id().unwrap_or_default());
        games
    });
    let played_as = Memo::new(move |_| linked.read().first().map(|it| it.player.clone()));
    let is_empty = Memo::new(move |_| shown.read().is_empty());
    let section = move || {
        view! {
            <section class="stack" aria-labelledby="your-games">
                <h2 id="your-games">{text::your_games()}</h2>
                <div class="your-games">
                    {each_changing(
                        shown,
                        |state| &state.room,
                        Callback::new(move |state| your_game(state, linked, seen)),
                    )}
                </div>
                {move || played_as.get().map(linked_note)}
            </section>
        }
    };
    move || (!is_empty.get()).then(section)
}

fn linked_note(player: Player) -> AnyView {
    let profile = view! { <a href=format!("/u/{}", player.id)>{text::linked_profile()}</a> };
    view! { <p class="hint">{text::linked_as(&player.name)} " " {profile}</p> }.into_any()
}

fn your_game(
    state: Memo<RoomState>,
    linked: Memo<Vec<LinkedRoom>>,
    seen: RwSignal<Vec<String>>,
) -> AnyView {
    let player = move || {
        let linked = linked.read();
        let link = linked.iter().find(|it| it.state.room == state.read().room);
        link.map(|it| it.player.id.clone()).or_else(identity::id).unwrap_or_default()
    };
    let against = move || {
        let state = state.read();
        let side = !state.side_of(&player())?;
        let person = state.seats[side].as_ref().filter(|seat| !seat.late).and_then(Seat::player);
        let name = match person {
            Some(player) => view! { <PlayerName player no_link=true /> }.into_any(),
            None => translated_name(words::player_of(&state, side)?).into_any(),
        };
        Some(with_views(&text::against(SLOT[0]), vec![name]))
    };
    let terms = move || {
        let state = state.read();
        let note = state.result.and_then(|_| words::result_note(&state, &player()));
        note.map_or_else(|| words::terms(&state), str::to_owned)
    };
    let dismiss = move || {
        let game = state.read_untracked().game.clone();
        seen_results::add(&game);
        seen.write().push(game);
    };
    let dismiss_button =
        move || view! { <IconButton icon=icons::CLOSE label=text::dismiss() on_press=dismiss /> };
    let may_dismiss = Memo::new(move |_| {
        let state = state.read();
        state.status == Status::Over && !is_linked(&state, &linked.read())
    });
    view! {
        <div class="card your-game" class:due=move || is_due(&state.read(), &player())>
            <a href=format!("/r/{}", state.read_untracked().room)>
                <Thumbnail state />
                <div>
                    <strong>{move || standing(&state.read(), &player())}</strong>
                    <p>{against}</p>
                    <p class="hint">{terms}</p>
                </div>
            </a>
            {move || may_dismiss.get().then(dismiss_button)}
        </div>
    }
    .into_any()
}

/// A linked game stays after its end, below the others, as the way to a rematch and the history.
fn shown_games(linked: &[LinkedRoom], own: &[RoomState], seen: &[String]) -> Vec<RoomState> {
    let by_link = linked.iter().map(|it| &it.state);
    let playing = by_link.clone().filter(|state| state.status != Status::Over);
    let ended = by_link.filter(|state| state.status == Status::Over && is_shown(state, &[]));
    let own = own.iter().filter(|state| !is_linked(state, linked) && is_shown(state, seen));
    playing.chain(own).chain(ended).cloned().collect()
}

/// There can be many slow games, and those that wait for a move must not be lost among them.
/// The most urgent comes first.
fn put_due_first(games: &mut Vec<RoomState>, player: &str) {
    let mut due = Vec::new();
    for state in games.extract_if(.., |state| is_due(state, player)) {
        due.insert(due.partition_point(|other| slack(other) <= slack(&state)), state);
    }
    games.splice(..0, due);
}

/// For how many milliseconds a move can be put off.
fn slack(state: &RoomState) -> u64 {
    if state.policy().is_timed() { 0 } else { state.move_in_ms.unwrap_or(u64::MAX) }
}

fn is_linked(state: &RoomState, linked: &[LinkedRoom]) -> bool {
    linked.iter().any(|it| it.state.room == state.room)
}

/// A finished game is news until it has been seen, unless nobody ever joined it.
fn is_shown(state: &RoomState, seen: &[String]) -> bool {
    let was_played = state.seats.find(Option::is_none).is_none();
    state.status != Status::Over || (was_played && !seen.contains(&state.game))
}

fn is_due(state: &RoomState, player: &str) -> bool {
    state.status == Status::Playing && state.turn.is_some() && state.turn == state.seat_of(player)
}

fn standing(state: &RoomState, player: &str) -> String {
    match state.result {
        Some(result) => {
            let you = state.result_side_of(player);
            words::facts(&[&words::verdict(&result, you), &words::ending(&result, you)])
        }
        None if state.status == Status::Waiting => text::waiting().to_owned(),
        None if state.seat_of(player).is_none() => text::computer_finishing().to_owned(),
        None if is_due(state, player) => match state.move_in_ms {
            Some(ms) => text::your_turn_within(words::move_time(ms)),
            None => text::your_turn().to_owned(),
        },
        None => text::their_turn().to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::{GameResult, Reason};
    use outflank_shared::{Color, Game, Level, TimeControl};

    use super::*;

    #[test]
    fn a_game_that_the_computer_took_over_is_neither_your_turn_nor_your_win() {
        let mut stand_in = Seat::computer(Level::Easy);
        stand_in.stands_in_for = Some("ben".to_owned());
        let mut state = RoomState::default();
        state.seats.white = Some(stand_in);
        state.status = Status::Playing;
        state.turn = Some(Color::White);
        assert_eq!(standing(&state, "ben"), "The computer plays on for you");
        let game = Game::new(state.variant);
        state.result = Some(GameResult::cut_short(&game, Some(Color::White), Reason::Resigned));
        assert_eq!(standing(&state, "ben"), "White won · Black resigned");
    }

    #[test]
    fn the_move_that_can_wait_least_comes_first() {
        let game = |room: &str, turn, move_in_ms| {
            let mut state = RoomState::default();
            state.room = room.to_owned();
            state.seats.black = Some(Seat::person("ada".to_owned(), "Ada".to_owned()));
            state.status = Status::Playing;
            state.turn = Some(turn);
            state.move_in_ms = move_in_ms;
            state
        };
        let mut games = vec![
            game("theirs", Color::White, Some(1)),
            game("untimed", Color::Black, None),
            game("later", Color::Black, Some(900)),
            game("soon", Color::Black, Some(5)),
            game("timed", Color::Black, None),
        ];
        games[4].time_control = TimeControl::new(60_000, 0).ok();
        put_due_first(&mut games, "ada");
        let rooms: Vec<_> = games.iter().map(|state| &state.room).collect();
        assert_eq!(rooms, ["timed", "soon", "later", "untimed", "theirs"]);
    }

    #[test]
    fn a_result_is_shown_until_it_is_seen_and_a_cancelled_room_never() {
        let mut state = RoomState::default();
        state.game = "game".to_owned();
        state.seats.black = Some(Seat::person("ada".to_owned(), "Ada".to_owned()));
        assert!(is_shown(&state, &[]));
        state.status = Status::Over;
        assert!(!is_shown(&state, &[]));
        state.seats.white = Some(Seat::computer(Level::Easy));
        assert!(is_shown(&state, &[]));
        assert!(!is_shown(&state, &["game".to_owned()]));
    }
}
