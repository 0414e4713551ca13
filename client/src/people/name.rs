use leptos::prelude::*;
use outflank_language::in_english;
use outflank_shared::Level;
use outflank_shared::protocol::Player;

use crate::game::words;
use crate::text::{game::computer, people as text};

/// A player's name, which leads to their profile if they have an account. The tag and the mark of
/// a guest or a bot are boxes, which no typed name can imitate.
#[component]
pub fn PlayerName(
    player: Player,
    /// For a name inside a link or a button.
    #[prop(optional)]
    no_link: bool,
) -> impl IntoView {
    let mark = |class: &'static str, words: String| {
        view! {
            " "
            <span class=class>{words}</span>
        }
        .into_any()
    };
    let tag = player.tag.as_ref().map(|tag| mark("name-mark tag", text::tag(tag)));
    let is_gone = is_deleted(&player);
    let kind = kind(&player).filter(|_| !is_gone).map(|kind| mark("name-mark", kind.to_owned()));
    let name = view! { <bdi>{translated_name(&player.name)}</bdi> }.into_any();
    let name = if player.account && !no_link && !is_gone {
        view! { <a href=format!("/u/{}", player.id)>{name}</a> }.into_any()
    } else {
        name
    };
    view! { <span class="player-name">{name}{tag}{kind}</span> }
}

/// The name with its tag and its mark, where only text can stand. No name may end like a tag.
pub fn name_in_text(player: &Player) -> String {
    let tagged = |tag| text::tagged(&player.name, tag);
    let name = player.tag.as_ref().map_or_else(|| translated_name(&player.name), tagged);
    match kind(player) {
        Some(kind) if !is_deleted(player) => text::marked(name, kind),
        _ => name,
    }
}

/// The server has English names for the computer, and for those whom it no longer knows. Any other
/// name is left as it is.
pub fn translated_name(sent: &str) -> String {
    let given: [fn() -> &'static str; 3] = [computer, text::deleted, text::second];
    let plain = given.into_iter().find(|&name| in_english(name) == sent).map(|name| name().into());
    // The API writes a level in lower case.
    let is_at = |&level: &Level| in_english(|| words::computer(level)).eq_ignore_ascii_case(sent);
    let at_level = || Level::ALL.iter().copied().find(is_at).map(words::computer);
    // A tournament numbers its namesakes.
    let numbered = || {
        let number = sent.strip_prefix(in_english(text::deleted))?.strip_prefix(" (")?;
        Some(format!("{} ({number}", text::deleted()))
    };
    plain.or_else(at_level).or_else(numbered).unwrap_or_else(|| sent.to_owned())
}

/// Whether this is what a deletion has left of a speaker. Nobody can choose that name.
pub fn is_deleted(player: &Player) -> bool {
    player.name == in_english(text::deleted)
}

fn kind(player: &Player) -> Option<&'static str> {
    if player.bot { Some(text::bot()) } else { (!player.account).then(text::guest) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_text_too_a_guest_or_a_bot_cannot_pass_for_an_account() {
        let ben = |account| Player::new("id".to_owned(), "Ben".to_owned(), account);
        let mut bot = ben(true);
        bot.bot = true;
        bot.tag = Some("cetw".to_owned());
        let names = [ben(true), ben(false), bot].map(|player| name_in_text(&player));
        assert_eq!(names, ["Ben", "Ben (guest)", "Ben #cetw (bot)"]);
    }

    #[test]
    fn the_names_that_the_server_gives_are_known_here() {
        let names = include_str!("../../../catalogue/en/player-name.ftl");
        for (id, name) in
            [("computer", computer()), ("deleted", text::deleted()), ("second", text::second())]
        {
            assert!(
                names.contains(&format!(
                    "player-name-{id} = {name}
"
                )),
                "{id}"
            );
        }
        assert_eq!(translated_name("Computer (normal)"), "Computer (Normal)");
        assert_eq!(translated_name("203.0.•.•"), "203.0.•.•");
    }
}
