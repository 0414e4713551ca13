//! `GET /api/explorer`.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, State};
use jiff::{Timestamp, tz::TimeZone};
use outflank_shared::notation::link;
use outflank_shared::opening::Opening;
use outflank_shared::protocol::{
    ArchivedGame, ErrorCode, ExampleGame, Explored, ExploredMove, GameSource, Results,
};
use outflank_shared::{Color, Game, Position, Symmetry, Variant};

use super::counts::{self, EXAMPLES, Found, Source, Tally};
use super::steps::{self, COUNTED_MOVES};
use super::{Explorer, library};
use crate::account::MaybeCaller;
use crate::archive::{self, Moves, OwnGames};
use crate::database::Database;
use crate::http::Visitor;
use crate::id::PlayerId;
use crate::refusal::Refusal;
use crate::text;

/// A player's own games are read for each query, so only this many of the latest count.
const MOST_OWN_GAMES: i64 = 1000;

pub async fn explore(
    State(explorer): State<Arc<Explorer>>,
    visitor: Visitor,
    MaybeCaller(caller): MaybeCaller,
    Query(options): Query<Vec<(String, String)>>,
) -> Result<Json<Explored>, Refusal> {
    explorer.queries.take(visitor.address)?;
    let (game, source) = read(&options)?;
    let viewer = caller.map(|caller| caller.person.id);
    if source == GameSource::Mine && viewer.is_none() {
        return Err(Refusal::new(ErrorCode::Unauthorized, text::refusal::list_needs_player()));
    }
    let database = &explorer.database;
    // Where the database takes no writes, what has been counted can still be read.
    explorer.catch_up().await;

    let mut branches = Branches::new(game.position());
    if let (Some(viewer), GameSource::All | GameSource::Mine) = (viewer, source) {
        let which = if source == GameSource::Mine { OwnGames::All } else { OwnGames::Uncounted };
        let own = archive::moves_of(database, viewer, which, MOST_OWN_GAMES).await?;
        branches.follow_archived(own).await;
    }
    if source != GameSource::Mine {
        branches.add_counted(database, &game, source).await?;
    }
    let mut explored = branches.into_reply(database, viewer).await?;
    explored.name = Opening::reached(&game, usize::MAX).map(|opening| opening.name().to_owned());
    Ok(Json(explored))
}

fn read(options: &[(String, String)]) -> Result<(Game, GameSource), Refusal> {
    let refuse = |why| Refusal::new(ErrorCode::BadRequest, why);
    let mut game = Game::new(Variant::default());
    let mut source = GameSource::All;
    for (name, value) in options {
        match name.as_str() {
            "moves" => {
                game.truncate(0);
                let moves = value.replace(' ', "");
                link::play_all(&mut game, &moves)
                    .map_err(|why| refuse(text::refusal::explorer_moves_invalid(why)))?;
            }
            "source" => {
                source = serde_json::from_value(value.as_str().into())
                    .map_err(|_| refuse(text::refusal::explorer_source_unknown()))?;
            }
            _ => return Err(refuse(text::refusal::explorer_option_unknown(name))),
        }
    }
    Ok((game, source))
}

/// The moves that were played in one position, by their indices on the standard board.
struct Branches {
    position: Position,
    standard: Position,
    by_index: BTreeMap<i8, Branch>,
    is_partial: bool,
}

#[derive(Default)]
struct Branch {
    tally: Tally,
    examples: Vec<(Source, String)>,
}

impl Branches {
    fn new(position: &Position) -> Self {
        Self {
            position: *position,
            standard: Symmetry::standard(position),
            by_index: BTreeMap::new(),
            is_partial: false,
        }
    }

    async fn add_counted(
        &mut self,
        database: &Database,
        asked: &Game,
        wanted: GameSource,
    ) -> sqlx::Result<()> {
        let is_wanted = |found: &Found| match found.source {
            Source::Site => wanted != GameSource::Files,
            Source::Library => wanted != GameSource::Site,
        };
        let deepest = steps::turns(asked).nth(COUNTED_MOVES).filter(|(_, next)| next.is_some());
        let position = deepest.map_or(self.position, |(position, _)| position);
        let rows = Vec::from_iter(
            counts::at(database, steps::key(&position)).await?.into_iter().filter(is_wanted),
        );
        if deepest.is_none() {
            for Found { source, square, tally, games } in rows {
                let branch = self.by_index.entry(square).or_default();
                branch.tally.add(tally);
                branch.examples.extend(games.into_iter().take(EXAMPLES).map(|id| (source, id)));
            }
            return Ok(());
        }
        self.is_partial = true;
        let ids = |source| {
            let rows = rows.iter().filter(|row| row.source == source);
            Vec::from_iter(rows.flat_map(|row| row.games.iter().map(String::as_str)))
        };
        self.follow_archived(archive::moves_by_id(database, &ids(Source::Site)).await?).await;
        for (id, stored) in library::games(database, &ids(Source::Library)).await? {
            if let Some(game) = stored.game() {
                self.follow(Source::Library, &id, &game, stored.winner);
            }
        }
        Ok(())
    }

    async fn follow_archived(&mut self, games: Vec<Moves>) {
        for Moves { id, game, winner } in games {
            self.follow(Source::Site, id.as_str(), &game, winner);
            tokio::task::consume_budget().await;
        }
    }

    /// Counts a game, if it reached the position.
    fn follow(&mut self, source: Source, id: &str, game: &Game, winner: Option<Color>) {
        if let Some(index) = steps::move_in(game, &self.standard) {
            let branch = self.by_index.entry(index).or_default();
            branch.tally.count(winner, 1);
            if branch.examples.len() < EXAMPLES {
                branch.examples.push((source, id.to_owned()));
            }
        }
    }

    async fn into_reply(
        mut self,
        database: &Database,
        viewer: Option<PlayerId>,
    ) -> Result<Explored, Refusal> {
        self.by_index.values_mut().for_each(|branch| branch.examples.truncate(EXAMPLES));
        let examples = self.examples(database, viewer).await?;
        let mut all = Tally::default();
        self.by_index.values().for_each(|branch| all.add(branch.tally));
        let mut explored = Explored::default();
        explored.results = results(all);
        explored.partial = self.is_partial;
        // Of moves that a symmetry makes alike, the one furthest right stands for all: f5 at the start.
        let mut squares = Vec::from_iter(self.position.legal_moves().iter());
        squares.sort_by_key(|square| std::cmp::Reverse(square.column()));
        for square in squares {
            if let Some(branch) = self.by_index.remove(&steps::index(&self.position, Some(square)))
            {
                let mut played = ExploredMove::new(square, results(branch.tally));
                played.examples = branch
                    .examples
                    .iter()
                    .filter_map(|(_, id)| examples.get(id).cloned())
                    .collect();
                explored.moves.push(played);
            }
        }
        explored.moves.sort_by_key(|played| std::cmp::Reverse(played.results.games));
        Ok(explored)
    }

    async fn examples(
        &self,
        database: &Database,
        viewer: Option<PlayerId>,
    ) -> Result<HashMap<String, ExampleGame>, Refusal> {
        let ids = |wanted| {
            let examples = self.by_index.values().flat_map(|branch| &branch.examples);
            Vec::from_iter(
                examples.filter(|(source, _)| *source == wanted).map(|(_, id)| id.as_str()),
            )
        };
        let archived = archive::games_by_id(database, &ids(Source::Site), viewer).await?;
        let imported = library::games(database, &ids(Source::Library)).await?;
        let imported = imported.into_iter().filter_map(|(id, game)| Some((id, game.example()?)));
        Ok(archived
            .into_iter()
            .map(|game| (game.id.clone(), example(game)))
            .chain(imported)
            .collect())
    }
}

fn results(Tally(counts): Tally) -> Results {
    let [black, draws, white] = counts.map(|count| count.try_into().unwrap_or(0));
    Results { games: black + draws + white, black, draws, white }
}

fn example(game: ArchivedGame) -> ExampleGame {
    let ended_at = Timestamp::from_millisecond(game.ended_at.cast_signed());
    let mut example = ExampleGame::default();
    example.url = format!("/g/{}", game.id);
    example.players = game.players.map(|side| side.name);
    example.winner = game.result.winner;
    example.score = game.result.score;
    example.year = ended_at.ok().map(|at| at.to_zoned(TimeZone::UTC).year());
    example
}
