//! The filters over a player's games. The address has the same names for them as the request.

use outflank_shared::protocol::Profile;
use outflank_shared::{Color, Level, Size};

use crate::game::words;
use crate::page::Fields;
use crate::people::name_in_text;
use crate::text::{game::rated, profile as text};

#[derive(Clone)]
pub struct Filter {
    pub label: &'static str,
    /// Its name in a query.
    pub name: &'static str,
    /// Those that follow "Any".
    pub options: Vec<FilterOption>,
    /// The value of one of the options. `None` lets every game through.
    pub chosen: Option<String>,
}

#[derive(Clone)]
pub struct FilterOption {
    pub value: String,
    pub label: String,
}

#[derive(Clone)]
pub struct Filters(pub Vec<Filter>);

impl Filters {
    /// The filters that a profile offers, set as an address's query says.
    pub fn new(profile: &Profile, query: &Fields) -> Self {
        let filter = |label, name, options| Filter { label, name, options, chosen: None };
        let outcomes = vec![
            option("win", text::won()),
            option("draw", text::drawn()),
            option("loss", text::lost()),
        ];
        let colors = Color::ALL.map(|color| option(color.as_str(), words::color(color)));
        let sizes = Size::ALL.map(|size| option(&size.side().to_string(), words::size(size)));
        let goals = vec![option("most", text::most()), option("fewest", text::fewest())];
        let kinds = vec![option("true", rated()), option("false", text::casual())];
        let mut filters = Self(vec![
            filter(text::result(), "outcome", outcomes),
            filter(text::opponent(), "opponent", opponents(profile)),
            filter(text::color(), "color", colors.to_vec()),
            filter(text::board(), "size", sizes.to_vec()),
            filter(text::goal(), "goal", goals),
            filter(text::kind(), "rated", kinds),
        ]);
        for filter in &mut filters.0 {
            filter.choose(query.get(filter.name).unwrap_or_default());
        }
        filters
    }

    /// The choices, for the address and for the request.
    pub fn query(&self) -> Fields {
        let mut query = Fields::default();
        for filter in &self.0 {
            if let Some(value) = &filter.chosen {
                query.add(filter.name, value);
            }
        }
        query
    }
}

impl Filter {
    /// A value that is not offered chooses "Any".
    pub fn choose(&mut self, value: &str) {
        let is_offered = self.options.iter().any(|option| option.value == value);
        self.chosen = is_offered.then(|| value.to_owned());
    }
}

fn option(value: &str, label: &str) -> FilterOption {
    FilterOption { value: value.to_owned(), label: label.to_owned() }
}

fn opponents(profile: &Profile) -> Vec<FilterOption> {
    let kinds = [option("people", text::people()), option("computer", text::computer())];
    let levels = Level::ALL.iter().map(|&level| option(level.as_str(), &words::computer(level)));
    let people =
        profile.opponents.iter().map(|met| option(&met.player.id, &name_in_text(&met.player)));
    kinds.into_iter().chain(levels).chain(people).collect()
}

#[cfg(test)]
mod tests {
    use outflank_shared::protocol::{OpponentTally, Player, Tally};

    use super::*;

    fn filters(query: &str) -> Filters {
        let player = |id: &str| Player::new(id.to_owned(), "A name".to_owned(), true);
        let mut profile = Profile::new(player("ada"), 0);
        profile.opponents.push(OpponentTally { player: player("ben"), tally: Tally::default() });
        Filters::new(&profile, &Fields::parse(query))
    }

    #[test]
    fn an_address_sets_every_filter() {
        let query = "outcome=loss&opponent=ben&color=white&size=10&goal=fewest&rated=false";
        assert_eq!(filters(query).query().to_string(), query);
        assert_eq!(filters("opponent=hard").query().to_string(), "opponent=hard");
    }

    #[test]
    fn what_is_not_offered_never_reaches_the_request() {
        let filters = filters("outcome=maybe&opponent=stranger&limit=1&size=6");
        assert_eq!(filters.query().to_string(), "size=6");
    }

    #[test]
    fn choosing_any_takes_a_filter_off() {
        let mut filters = filters("outcome=win&size=6");
        filters.0[0].choose("");
        assert_eq!(filters.query().to_string(), "size=6");
    }
}
