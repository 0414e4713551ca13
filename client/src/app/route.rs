//! The page for each path. These addresses are in links and bookmarks, so none is ever dropped.

/// A page, under the area whose code draws it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Room(String),
    NotFound,
    Watch,
    Device,
    Import,
    Study(Study),
    Learn(Learn),
    Account(Account),
    Moderation(Moderation),
    Tournament(Tournament),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Study {
    /// A game that the address carries.
    Replay,
    ArchivedGame(String),
    Analysis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Learn {
    Lessons,
    Lesson(String),
    Puzzles,
    Puzzle(String),
    Clock,
    Openings,
    Drill,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Account {
    SignIn,
    SignUp,
    Reset,
    Settings,
    OwnProfile,
    Profile(String),
    Leaderboard,
    Privacy,
    Rules,
    Verify,
    Unsubscribe,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Moderation {
    Reports,
    Players,
    Player(String),
    Log,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tournament {
    List,
    New,
    Event(String),
    Wall(String),
}

impl Route {
    pub fn of(path: &str) -> Self {
        let segments: Vec<_> = path.split('/').filter(|segment| !segment.is_empty()).collect();
        match segments[..] {
            [] => Self::Home,
            ["r", id] => Self::Room(id.to_owned()),
            ["watch"] => Self::Watch,
            ["play"] => Self::Device,
            ["import"] => Self::Import,
            ["replay"] => Self::Study(Study::Replay),
            ["g", id] => Self::Study(Study::ArchivedGame(id.to_owned())),
            ["analysis"] => Self::Study(Study::Analysis),
            ["learn"] => Self::Learn(Learn::Lessons),
            ["learn", slug] => Self::Learn(Learn::Lesson(slug.to_owned())),
            ["puzzles"] => Self::Learn(Learn::Puzzles),
            ["puzzles", name] => Self::Learn(Learn::Puzzle(name.to_owned())),
            ["openings"] => Self::Learn(Learn::Openings),
            ["openings", "drill"] => Self::Learn(Learn::Drill),
            ["clock"] => Self::Learn(Learn::Clock),
            ["sign-in"] => Self::Account(Account::SignIn),
            ["sign-up"] => Self::Account(Account::SignUp),
            ["reset"] => Self::Account(Account::Reset),
            ["account"] => Self::Account(Account::Settings),
            ["me"] => Self::Account(Account::OwnProfile),
            ["u", id] => Self::Account(Account::Profile(id.to_owned())),
            ["leaderboard"] => Self::Account(Account::Leaderboard),
            ["privacy"] => Self::Account(Account::Privacy),
            ["rules"] => Self::Account(Account::Rules),
            ["verify"] => Self::Account(Account::Verify),
            ["unsubscribe"] => Self::Account(Account::Unsubscribe),
            ["moderation"] => Self::Moderation(Moderation::Reports),
            ["moderation", "players"] => Self::Moderation(Moderation::Players),
            ["moderation", "players", id] => Self::Moderation(Moderation::Player(id.to_owned())),
            ["moderation", "log"] => Self::Moderation(Moderation::Log),
            ["tournaments"] => Self::Tournament(Tournament::List),
            ["tournaments", "new"] => Self::Tournament(Tournament::New),
            ["t", id] => Self::Tournament(Tournament::Event(id.to_owned())),
            ["t", id, "wall"] => Self::Tournament(Tournament::Wall(id.to_owned())),
            _ => Self::NotFound,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_address_has_a_page() {
        let released = "/ /r/x /play /watch /import /replay /g/x /analysis /learn /learn/x /puzzles \
            /puzzles/x /clock /sign-in /sign-up /reset /account /me /u/x /leaderboard /privacy \
            /rules /verify /unsubscribe /moderation /moderation/players /moderation/players/x \
            /moderation/log /tournaments /tournaments/new /t/x /t/x/wall /openings \
            /openings/drill";
        let mut seen = vec![Route::NotFound];
        for path in released.split_whitespace() {
            assert!(!seen.contains(&Route::of(path)), "{path}");
            seen.push(Route::of(path));
        }
    }

    #[test]
    fn stray_slashes_do_not_matter_but_stray_segments_do() {
        assert_eq!(Route::of("//r/abc/"), Route::Room("abc".to_owned()));
        assert_eq!(Route::of("/r"), Route::NotFound);
        assert_eq!(Route::of("/play/more"), Route::NotFound);
    }
}
