use std::sync::atomic::Ordering::Relaxed;

use outflank_shared::{Goal, Size};

use super::ending_cache::EndingCache;
use super::parallel::{ParallelSearch, ParallelThread};
use super::searcher::ThreadContext;
use super::table::Table;
use super::{Search, Searcher};
use crate::eval::Model;
use crate::kernel::{Job, Kernel, dispatch};

/// Ample for the longest line of a 10×10 game.
const THREAD_STACK: usize = 4 << 20;

/// The tables that outlive a search.
pub(crate) struct Workspace {
    table: Table,
    /// One for each thread.
    endings: Vec<EndingCache>,
    /// The game that the tables' contents belong to.
    game: Option<(Size, Goal)>,
}

/// What is searched, and until when.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub size: Size,
    pub goal: Goal,
    pub model: &'a Model,
    /// Polled with the first thread's node count.
    pub stop: &'a dyn Fn(u64) -> bool,
}

impl Workspace {
    pub fn new(megabytes: usize, threads: usize) -> Self {
        let endings = (0..threads).map(|_| EndingCache::new()).collect();
        Self { table: Table::new(megabytes), endings, game: None }
    }

    /// Makes the next search independent of all earlier ones.
    pub fn forget(&mut self) {
        self.game = None;
    }

    fn prepare(&mut self, task: Task) {
        let previous = self.game.replace((task.size, task.goal));
        if previous == self.game {
            self.table.age();
        } else {
            self.table.forget();
            self.endings.iter_mut().for_each(EndingCache::forget);
        }
    }

    /// Runs `work` on this thread alone.
    pub fn search(&mut self, task: Task, work: &mut dyn FnMut(&mut dyn Search)) {
        self.prepare(task);
        let Task { size, goal, model, stop } = task;
        let endings = &mut self.endings[0];
        let context =
            ThreadContext { goal, model, table: &self.table, endings, parallel: None, stop };
        dispatch(size, Run { context, work });
    }

    /// Runs `work` on this thread while the others run `help`, and returns their node count.
    pub fn search_in_parallel(
        &mut self,
        task: Task,
        work: &mut dyn FnMut(&mut dyn Search),
        help: &(dyn Fn(&mut dyn Search) + Sync),
    ) -> u64 {
        if self.endings.len() == 1 || cfg!(target_arch = "wasm32") {
            self.search(task, work);
            return 0;
        }
        self.prepare(task);
        let Task { size, goal, model, stop } = task;
        let table = &self.table;
        let shared = &ParallelSearch::new();
        let run =
            |endings: &mut _, stop: &dyn Fn(u64) -> bool, work: &mut dyn FnMut(&mut dyn Search)| {
                let parallel = Some(ParallelThread::new(shared));
                dispatch(
                    size,
                    Run {
                        context: ThreadContext { goal, model, table, endings, parallel, stop },
                        work,
                    },
                );
            };
        let (own, others) = self.endings.split_at_mut(1);
        std::thread::scope(|scope| {
            for endings in others {
                let helper = move || {
                    run(endings, &|_| shared.finished.load(Relaxed), &mut |search| {
                        help(search);
                        shared.nodes.fetch_add(search.nodes(), Relaxed);
                    });
                };
                // If a thread cannot be started, the search goes on with fewer.
                std::thread::Builder::new()
                    .stack_size(THREAD_STACK)
                    .spawn_scoped(scope, helper)
                    .ok();
            }
            run(&mut own[0], stop, work);
            shared.finished.store(true, Relaxed);
        });
        shared.nodes.load(Relaxed)
    }
}

struct Run<'a, 'b> {
    context: ThreadContext<'a>,
    work: &'b mut dyn FnMut(&mut dyn Search),
}

impl Job for Run<'_, '_> {
    type Output = ();

    fn run<K: Kernel>(self, kernel: K) {
        (self.work)(&mut Searcher::new(kernel, self.context));
    }
}
