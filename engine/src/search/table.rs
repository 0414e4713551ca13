//! The transposition table. Threads share it without locks: a slot's check is stored XORed with
//! its contents, so a slot torn between two writers matches no position.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::key::Key;
use super::{INFINITY, Iteration, NO_MOVE};

/// What a search found out about a position.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub lower: i32,
    pub upper: i32,
    pub iteration: Iteration,
    pub best: u32,
}

impl Entry {
    /// The result of a search in the window from `alpha` to `beta`.
    #[inline(always)]
    pub fn new(iteration: Iteration, alpha: i32, beta: i32, value: i32, best: u32) -> Self {
        Self {
            lower: if value > alpha { value } else { -INFINITY },
            upper: if value < beta { value } else { INFINITY },
            iteration,
            best: if value > alpha { best } else { NO_MOVE },
        }
    }

    /// The value, if this entry makes a search in that window needless.
    #[inline(always)]
    pub fn settles(&self, iteration: Iteration, alpha: i32, beta: i32) -> Option<i32> {
        if self.iteration.depth < iteration.depth || self.iteration.certainty < iteration.certainty
        {
            None
        } else if self.lower >= beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }

    /// Generation, depth and certainty take the top bits, so the smallest word in a bucket is the
    /// one to replace.
    #[inline(always)]
    fn pack(self, generation: u64) -> u64 {
        generation << GENERATION_SHIFT
            | u64::from(self.iteration.depth << 10 | self.iteration.certainty << 7 | self.best)
                << 32
            | u64::from(self.lower as u16) << 16
            | u64::from(self.upper as u16)
    }

    #[inline(always)]
    fn unpack(word: u64) -> Self {
        let high = (word >> 32) as u32;
        Self {
            lower: ((word >> 16) as i16).into(),
            upper: (word as i16).into(),
            iteration: Iteration { depth: high >> 10 & 127, certainty: high >> 7 & 7 },
            best: high & 127,
        }
    }
}

const GENERATION_SHIFT: u32 = 49;
const ITERATION_SHIFT: u32 = 39;

#[derive(Default)]
struct Slot {
    check: AtomicU64,
    word: AtomicU64,
}

#[derive(Default)]
#[repr(align(64))]
pub(super) struct Bucket([Slot; 4]);

pub(super) struct Table {
    buckets: Box<[Bucket]>,
    generation: u64,
    /// Smaller words are from before [`Table::forget`], and count as empty.
    floor: u64,
}

impl Table {
    pub fn new(megabytes: usize) -> Self {
        let buckets = (0..(megabytes << 20) / size_of::<Bucket>()).map(|_| Bucket::default());
        Self { buckets: buckets.collect(), generation: 1, floor: 1 << GENERATION_SHIFT }
    }

    /// Starts a new generation. Older entries can still be read, and are the first to be replaced.
    pub fn age(&mut self) {
        self.generation += 1;
        if self.generation >> (64 - GENERATION_SHIFT) != 0 {
            self.buckets.fill_with(Bucket::default);
            self.generation = 1;
            self.floor = 1 << GENERATION_SHIFT;
        }
    }

    /// From here on the table acts just as a new one would, without the cost of clearing it.
    pub fn forget(&mut self) {
        self.age();
        self.floor = self.generation << GENERATION_SHIFT;
    }

    #[inline(always)]
    pub fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[((u64::from(key.place) * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Entry> {
        for slot in &self.bucket(key).0 {
            let word = slot.word.load(Relaxed);
            if slot.check.load(Relaxed) ^ word == key.check && word >= self.floor {
                return Some(Entry::unpack(word));
            }
        }
        None
    }

    #[inline(always)]
    pub fn put(&self, key: Key, mut entry: Entry) {
        let slots = &self.bucket(key).0;
        let mut chosen = &slots[0];
        let mut least = u64::MAX;
        for slot in slots {
            let word = slot.word.load(Relaxed);
            let worth = if word < self.floor { 0 } else { word >> ITERATION_SHIFT };
            if slot.check.load(Relaxed) ^ word == key.check && worth != 0 {
                chosen = slot;
                entry = merge(Entry::unpack(word), entry);
                break;
            }
            if worth < least {
                chosen = slot;
                least = worth;
            }
        }
        let word = entry.pack(self.generation);
        chosen.word.store(word, Relaxed);
        chosen.check.store(key.check ^ word, Relaxed);
    }
}

#[inline(always)]
fn merge(old: Entry, mut new: Entry) -> Entry {
    if old.iteration > new.iteration {
        return old;
    }
    if new.best == NO_MOVE {
        new.best = old.best;
    }
    // Selective searches can contradict each other, and then the newer one stands.
    if old.iteration == new.iteration && old.lower <= new.upper && new.lower <= old.upper {
        new.lower = new.lower.max(old.lower);
        new.upper = new.upper.min(old.upper);
    }
    new
}
