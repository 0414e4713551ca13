//! The engine's side of the Web Worker. `client/assets/engine.js` starts it and hands it jobs.

mod work;

use std::cell::RefCell;

use outflank_engine::Engine;
use outflank_shared::{Goal, Size};
use outflank_worker::{self as jobs, Job};
use wasm_bindgen::prelude::*;

use crate::work::{Outcome, Work};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_reply(json: &str);
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

fn main() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

/// Does one job, posting its replies as they come. If it lacks weights it does nothing, and returns
/// the name of their file, for [`load_weights`].
#[wasm_bindgen]
pub fn run(kind: &str, json: &str) -> Result<Option<String>, String> {
    let outcome = match kind {
        jobs::Appraise::KIND => run_as::<jobs::Appraise>(json),
        jobs::Choose::KIND => run_as::<jobs::Choose>(json),
        jobs::Prepare::KIND => run_as::<jobs::Prepare>(json),
        jobs::BalancedOpening::KIND => run_as::<jobs::BalancedOpening>(json),
        jobs::BookMoves::KIND => run_as::<jobs::BookMoves>(json),
        jobs::Evaluate::KIND => run_as::<jobs::Evaluate>(json),
        jobs::StableDiscs::KIND => run_as::<jobs::StableDiscs>(json),
        jobs::ReviewGame::KIND => run_as::<jobs::ReviewGame>(json),
        jobs::ReviewMove::KIND => run_as::<jobs::ReviewMove>(json),
        _ => Err("there is no such kind of job".into()),
    };
    outcome.map_err(|error| format!("{kind}: {error}"))
}

/// Takes in the file that [`run`] has named.
#[wasm_bindgen]
pub fn load_weights(name: &str, file: &[u8]) -> Result<(), String> {
    let mut variants =
        Size::ALL.into_iter().flat_map(|size| [(size, Goal::Most), (size, Goal::Fewest)]);
    let (size, goal) =
        variants.find(|&(size, goal)| weights_file(size, goal) == name).ok_or("no such weights")?;
    Engine::load_weights(size, goal, file).map_err(|error| format!("{name}: {error}"))
}

fn weights_file(size: Size, goal: Goal) -> String {
    format!("{}-{}.bin", size.side(), if goal == Goal::Most { "most" } else { "fewest" })
}

thread_local!(static ENGINE: RefCell<Engine> = RefCell::new(Engine::without_weights()));

fn run_as<J: Work>(json: &str) -> Outcome<Option<String>> {
    let job: J = serde_json::from_str(json)?;
    if let Some(spot) = job.searched() {
        let size = spot.position()?.size();
        if !Engine::has_weights(size, spot.goal) {
            return Ok(Some(weights_file(size, spot.goal)));
        }
    }
    let mut reply = |reply| post_reply(&serde_json::to_string(&reply).unwrap_or_default());
    ENGINE.with_borrow_mut(|engine| job.work(engine, &mut reply)).map(|()| None)
}
