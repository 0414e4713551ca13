//! Who the viewer is to this game: whether by a link, and whose result it is.

use outflank_shared::Color;
use outflank_shared::protocol::{AbortCause, GameResult};

use super::{RoomModel, Step};
use crate::game::words;
use crate::text::room as text;

/// Whether this device plays the room by a link, whoever is signed in on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeviceLink {
    None,
    Active,
    /// It did until the present socket.
    Ended,
}

impl DeviceLink {
    /// Takes in what a new socket's greeting says.
    pub(super) fn learn(&mut self, is_linked: bool) -> Option<Step> {
        *self = match *self {
            _ if is_linked => Self::Active,
            Self::Active => Self::Ended,
            _ => Self::None,
        };
        (*self == Self::Ended).then(|| Step::Toast(text::unlinked().to_owned()))
    }
}

impl RoomModel {
    pub fn is_linked(&self) -> bool {
        self.link == DeviceLink::Active
    }

    pub fn was_unlinked(&self) -> bool {
        self.link == DeviceLink::Ended
    }

    /// Whether a seat here is that of the person who has been signed out.
    pub fn is_signed_out(&self) -> bool {
        let has_seat = |id: &String| self.state.side_of(id).is_some();
        self.viewer.is_none() && self.signed_out.as_ref().is_some_and(has_seat)
    }

    /// The side whose win or loss is the viewer's own.
    pub fn result_side(&self) -> Option<Color> {
        self.state.result_side_of(self.viewer.as_ref()?)
    }

    /// In a tournament, a game that is called off for a missed first move has a winner all the same.
    pub fn result(&self) -> Option<GameResult> {
        let mut result = self.state.result?;
        let no_show = result.abort.filter(|abort| abort.cause == AbortCause::NoFirstMove);
        if let Some(abort) = no_show.filter(|_| self.state.tournament.is_some()) {
            result.winner = Some(!abort.side);
        }
        Some(result)
    }

    /// Why the result is not the viewer's own, or not that of somebody who has a seat now.
    pub fn result_note(&self) -> Option<&'static str> {
        let own = self.viewer.as_ref().and_then(|id| words::result_note(&self.state, id));
        let late = self.state.seats.find(|seat| seat.as_ref().is_some_and(|seat| seat.late));
        own.or(late.map(|_| text::played_against_computer()))
    }

    /// Whether there is nobody left to accept a rematch.
    pub fn has_deleted_player(&self) -> bool {
        self.state.seats.find(|seat| seat.as_ref().is_some_and(|seat| seat.deleted)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::{
        Abort, ChatLine, Hello, Player, Reason, RoomState, Seat, Status,
    };
    use outflank_shared::{Game, Level};

    use super::*;

    fn hello(viewer: &str, linked: bool) -> Hello {
        let mut hello = Hello::default();
        hello.player = Some(Player::new(viewer.to_owned(), String::new(), false));
        hello.linked = linked;
        hello
    }

    fn won_by(white: Seat, viewer: &str) -> RoomModel {
        let mut state = RoomState::default();
        let game = Game::new(state.variant);
        state.status = Status::Over;
        state.result = Some(GameResult::cut_short(&game, Some(Color::White), Reason::Resigned));
        state.seats.black = Some(Seat::person("ada".to_owned(), "Ada".to_owned()));
        state.seats.white = Some(white);
        let mut model = RoomModel::new(None);
        model.state_arrived(state, 0.0);
        model.hello_arrived(hello(viewer, false));
        model
    }

    #[test]
    fn a_missed_first_move_is_a_loss_in_a_tournament_alone() {
        let mut model = won_by(Seat::person("ben".to_owned(), "Ben".to_owned()), "ben");
        let game = Game::new(model.state.variant);
        let mut result = GameResult::cut_short(&game, None, Reason::Aborted);
        result.abort = Some(Abort { cause: AbortCause::NoFirstMove, side: Color::Black });
        model.state.result = Some(result);
        let told = |it: &RoomModel| words::verdict(&it.result().unwrap(), it.result_side());
        assert_eq!(told(&model), "Game aborted");
        model.state.tournament = Some(Default::default());
        assert_eq!(told(&model), "You won");
    }

    #[test]
    fn a_linked_device_stays_the_player_whoever_is_signed_in_and_is_told_when_that_ends() {
        let mut model = RoomModel::new(None);
        model.identified(Some("cy".to_owned()));
        assert_eq!(model.hello_arrived(hello("ada", true)), []);
        assert_eq!(model.identified(Some("dee".to_owned())), []);
        let told = Step::Toast(text::unlinked().to_owned());
        assert_eq!(model.hello_arrived(hello("dee", false)), [told]);
        assert_eq!(model.hello_arrived(hello("dee", false)), []);
    }

    #[test]
    fn a_name_that_was_deleted_while_the_page_was_away_leaves_its_chat() {
        let mut line = ChatLine::default();
        line.from = "Ben".to_owned();
        let mut model = RoomModel::new(None);
        model.line_arrived(line.clone());
        line.from = "Deleted player".to_owned();
        let mut greeting = hello("ada", false);
        greeting.chat = vec![line.clone()];
        model.hello_arrived(greeting);
        assert_eq!(model.chat.lines(), [(0, line)]);
    }

    #[test]
    fn the_computers_win_is_neither_its_successors_nor_the_absent_players() {
        let mut late = Seat::person("ben".to_owned(), "Ben".to_owned());
        assert_eq!(won_by(late.clone(), "ben").title().unwrap(), "You won");
        late.late = true;
        let mut stand_in = Seat::computer(Level::Easy);
        stand_in.stands_in_for = Some("ben".to_owned());
        for (seat, note, others_note) in [
            (late, "Played by the computer", Some("Played against the computer")),
            (stand_in, "Finished by the computer", None),
        ] {
            let ben = won_by(seat.clone(), "ben");
            assert_eq!(ben.title().unwrap(), "White won");
            assert_eq!(ben.result_note(), Some(note));
            let ada = won_by(seat, "ada");
            assert_eq!(ada.title().unwrap(), "You lost");
            assert_eq!(ada.result_note(), others_note);
            assert_eq!(words::player_of(&ada.state, Color::White), Some("Computer"));
        }
    }
}
