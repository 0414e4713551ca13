//! What the import page can ask of its Web Worker, which holds the games that were read. A kind of
//! request is a type here, a method in `collection.rs` and a line in `main.rs`.
#![warn(missing_docs)]

use outflank_shared::{Goal, Size};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The most problems, and the most notes, that are told in words.
pub const MOST_MESSAGES: usize = 10;
/// An export of more bytes than this can only be downloaded.
pub const LONGEST_TEXT: usize = 1 << 20;

/// A request with one reply.
pub trait Request: Serialize + DeserializeOwned {
    /// Its name in messages.
    const KIND: &'static str;
    /// What the worker sends back.
    type Reply: Serialize + DeserializeOwned;
}

/// Sets the language of the worker's messages and searches.
#[derive(Serialize, Deserialize)]
pub struct Speak {
    /// As `Language::pack` gives it.
    pub pack: String,
}

impl Request for Speak {
    const KIND: &'static str = "speak";
    type Reply = ();
}

/// Takes in the file that comes with it, if that is one of WTHOR's lists of names. The reply says
/// whether it is.
#[derive(Serialize, Deserialize)]
pub struct AddNames;

impl Request for AddNames {
    const KIND: &'static str = "add-names";
    type Reply = bool;
}

/// Adds the games of the file that comes with it.
#[derive(Default, Serialize, Deserialize)]
pub struct Read {
    /// The board, where the file does not name it. `None` finds it from the moves.
    pub size: Option<Size>,
    /// What wins, where the file does not say.
    pub goal: Goal,
}

/// What was found in one file.
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// How many games were added.
    pub games: usize,
    /// The name of the file's format, if it could be read.
    pub format: Option<String>,
    /// Why the file, or the first few of its bad games, could not be read.
    pub problems: Vec<String>,
    /// How many bad games there are besides.
    pub more_problems: usize,
    /// What was skipped or assumed.
    pub notes: Vec<String>,
}

impl Request for Read {
    const KIND: &'static str = "read";
    type Reply = Report;
}

/// Asks for the first games that match a search.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct List {
    /// Each must be in a name or a tag. Moves, an opening's name or a board stand for a position
    /// that the game must reach.
    pub words: String,
    /// The most games to send.
    pub most: usize,
}

/// The reply to [`List`].
#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    /// The request that this answers.
    pub query: List,
    /// How many games match, listed or not.
    pub matching: usize,
    /// The first of them.
    pub games: Vec<ListedGame>,
}

/// A game, with all that is known of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ListedGame {
    /// Its place among all the games, from 1.
    pub number: usize,
    /// The fragment of a link to it.
    pub fragment: String,
    /// All its tags, since a link carries only some.
    pub tags: Vec<(String, String)>,
    /// What the reader assumed or doubted.
    pub notes: Vec<String>,
}

impl Request for List {
    const KIND: &'static str = "list";
    type Reply = Listing;
}

/// Writes the games that match a search. The file comes with the reply.
#[derive(Serialize, Deserialize)]
pub struct Write {
    /// As in [`List`].
    pub words: String,
    /// As `Export::as_str` names it.
    pub format: String,
}

/// The reply to [`Write`].
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Written {
    /// How many games the file has.
    pub games: usize,
    /// The file's text, up to [`LONGEST_TEXT`].
    pub start: String,
    /// Whether there is more than that.
    pub is_longer: bool,
    /// What the format cannot carry, in sentences.
    pub losses: Vec<String>,
}

impl Request for Write {
    const KIND: &'static str = "write";
    type Reply = Written;
}
