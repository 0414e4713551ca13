//! A list that is kept compressed, since a file's games repeat their tags and notes.

use std::iter::from_fn;
use std::marker::PhantomData;
use std::mem::take;

use serde::{Serialize, de::DeserializeOwned};

const BLOCK_BYTES: usize = 32 << 10;

#[derive(Clone, Debug)]
pub struct Blocks<T> {
    compressed: Vec<Box<[u8]>>,
    /// The values that do not fill a block yet.
    newest: Vec<u8>,
    values: PhantomData<T>,
}

impl<T> Default for Blocks<T> {
    fn default() -> Self {
        Self { compressed: Vec::new(), newest: Vec::new(), values: PhantomData }
    }
}

impl<T: Serialize + DeserializeOwned> Blocks<T> {
    pub fn push(&mut self, value: &T) {
        self.newest = postcard::to_extend(value, take(&mut self.newest)).expect("a Vec has room");
        if self.newest.len() >= BLOCK_BYTES {
            let block = lz4_flex::block::compress_prepend_size(&take(&mut self.newest));
            // A copy, because shrinking in place would leave a gap after each block.
            self.compressed.push(block.as_slice().into());
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = T> {
        let full = self.compressed.iter().map(|block| {
            lz4_flex::block::decompress_size_prepended(block).expect("`push` compressed this block")
        });
        full.chain([self.newest.clone()]).flat_map(values)
    }
}

fn values<T: DeserializeOwned>(block: Vec<u8>) -> impl Iterator<Item = T> {
    let mut at = 0;
    from_fn(move || {
        let rest = Some(&block[at..]).filter(|rest| !rest.is_empty())?;
        let (value, after) = postcard::take_from_bytes(rest).expect("`push` wrote this value");
        at = block.len() - after.len();
        Some(value)
    })
}
