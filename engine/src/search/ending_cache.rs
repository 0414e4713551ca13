use super::NO_MOVE;
use super::key::Key;

const SLOTS: usize = 1 << 15;

/// Exact bounds, in discs, for positions near the end. These are too many and too cheap for the
/// shared table: each thread has its own, small enough to stay in the processor's cache.
pub(super) struct EndingCache {
    slots: Box<[Ending; SLOTS]>,
    epoch: u32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Ending {
    check: u64,
    epoch: u32,
    pub lower: i8,
    pub upper: i8,
    pub best: u8,
}

impl EndingCache {
    pub fn new() -> Self {
        let slots = vec![Ending::default(); SLOTS].try_into().ok().expect("the length is SLOTS");
        Self { slots, epoch: 1 }
    }

    pub fn forget(&mut self) {
        match self.epoch.checked_add(1) {
            Some(epoch) => self.epoch = epoch,
            None => *self = Self::new(),
        }
    }

    #[inline(always)]
    pub fn slot(&self, key: Key) -> &Ending {
        &self.slots[key.place as usize % SLOTS]
    }

    /// What is known of a position, which may be nothing.
    #[inline(always)]
    pub fn get(&self, key: Key) -> Ending {
        let found = *self.slot(key);
        let epoch = self.epoch;
        if found.check == key.check && found.epoch == epoch {
            return found;
        }
        Ending { check: key.check, epoch, lower: -i8::MAX, upper: i8::MAX, best: NO_MOVE as u8 }
    }

    #[inline(always)]
    pub fn put(&mut self, key: Key, ending: Ending) {
        self.slots[key.place as usize % SLOTS] = ending;
    }
}
