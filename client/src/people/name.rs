use leptos::prelude::*;
use outflank_shared::protocol::Player;

use crate::text::people as text;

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
    let name = view! { <bdi>{player.name}</bdi> }.into_any();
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
    let name = player.tag.as_ref().map_or_else(|| player.name.clone(), tagged);
    match kind(player) {
        Some(kind) if !is_deleted(player) => text::marked(name, kind),
        _ => name,
    }
}

/// Whether this is what a deletion has left of a speaker. Nobody can choose that name.
pub fn is_deleted(player: &Player) -> bool {
    player.name == text::deleted()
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
    fn a_deleted_player_has_the_servers_name_for_one() {
        let names = include_str!("../../../catalogue/en/player-name.ftl");
        assert!(names.contains(&format!("player-name-deleted = {}\n", text::deleted())));
    }
}
