//! The games that wait, as the home page and the history show them.

use leptos::prelude::*;
use outflank_shared::protocol::{DeviceGame, GameResult};
use outflank_shared::{Game, Position};

use crate::board::Board;
use crate::game::{link, words};
use crate::text::home as text;

/// A week offline must not push the rest of the page out of reach.
const SHOWN: usize = 6;

#[derive(Debug)]
struct Card {
    position: Position,
    link: String,
    result: String,
    opponent: String,
}

impl Card {
    /// `None` for a damaged game.
    fn of(upload: &DeviceGame) -> Option<Self> {
        let squares = upload.moves.iter().filter_map(|ply| ply.square());
        let game = Game::replay(upload.variant, squares).ok()?;
        let result = match upload.cut_short {
            Some(end) => GameResult::cut_short(&game, end.winner, end.reason),
            None => GameResult::finished(&game)?,
        };
        let you = upload.computer.map(|computer| !computer.color);
        Some(Self {
            position: *game.position(),
            link: link::to_game("/replay", &game),
            result: words::facts(&[&words::verdict(&result, you), &words::ending(&result, you)]),
            opponent: match upload.computer {
                Some(computer) => text::against(words::computer(computer.level)),
                None => text::two_players().to_owned(),
            },
        })
    }
}

pub fn section() -> AnyView {
    let games = Memo::new(|_| last_endings(super::waiting()));
    let content = move || {
        let games = games.read();
        let cards = games.iter().rev().filter_map(Card::of).take(SHOWN).map(card).collect_view();
        (!games.is_empty()).then(|| {
            view! {
                <section class="stack unsent" aria-labelledby="unsent">
                    <header>
                        <h2 id="unsent">{text::unsent()}</h2>
                        <p class="hint">{text::unsent_explanation(games.len())}</p>
                    </header>
                    <div class="your-games">{cards}</div>
                </section>
            }
        })
    };
    content.into_any()
}

/// A game that was undone and ended again waits twice, and is one game.
fn last_endings(mut games: Vec<DeviceGame>) -> Vec<DeviceGame> {
    let undone: Vec<_> = games.iter().filter_map(|game| game.replaces.clone()).collect();
    games.retain(|game| !undone.contains(&game.key));
    games
}

fn card(Card { position, link, result, opponent }: Card) -> impl IntoView {
    view! {
        <div class="card your-game">
            <a href=link>
                <Board position small=true />
                <div>
                    <strong>{result}</strong>
                    <p>{opponent}</p>
                </div>
            </a>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::{ComputerSide, CutShort, Reason};
    use outflank_shared::{Color, Level};

    use super::*;

    #[test]
    fn a_game_that_ended_twice_is_listed_once() {
        let mut first = DeviceGame::default();
        first.key = "first".to_owned();
        let mut second = DeviceGame::default();
        second.replaces = Some(first.key.clone());
        assert_eq!(last_endings(vec![first, second.clone()]), [second]);
    }

    #[test]
    fn only_a_game_against_the_computer_is_yours_to_lose() {
        let mut upload = DeviceGame::default();
        assert!(Card::of(&upload).is_none());
        upload.cut_short = Some(CutShort { winner: Some(Color::White), reason: Reason::Resigned });
        assert_eq!(Card::of(&upload).unwrap().result, "White won · Black resigned");
        upload.computer = Some(ComputerSide { color: Color::White, level: Level::Easy });
        assert_eq!(Card::of(&upload).unwrap().result, "You lost · Black resigned");
    }
}
