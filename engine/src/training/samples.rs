//! Labelled positions on disk. After `OFSM`, the version and the board's side, each is the mover's
//! bitboard, the opponent's, and the label as an `i16` score, all little-endian.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use outflank_shared::Size;

use crate::board::{Board, Word};

const VERSION: u8 = 1;

#[derive(Clone, Copy)]
pub(super) struct Sample<B> {
    pub board: Board<B>,
    pub label: i16,
}

pub(super) fn header(size: Size) -> Vec<u8> {
    [b"OFSM".as_slice(), &[VERSION, size.side()]].concat()
}

fn width(size: Size) -> usize {
    size.area().div_ceil(8) as usize
}

pub(super) fn encode(size: Size, sample: Sample<u128>, out: &mut Vec<u8>) {
    out.extend(&sample.board.own.to_le_bytes()[..width(size)]);
    out.extend(&sample.board.other.to_le_bytes()[..width(size)]);
    out.extend(sample.label.to_le_bytes());
}

/// The samples in the order of play. One that an interrupted run left unfinished is dropped.
pub(super) fn read<B: Word>(size: Size, path: &Path) -> anyhow::Result<Vec<Sample<B>>> {
    let read = || {
        let file = fs::read(path)?;
        let records = file.strip_prefix(header(size).as_slice()).with_context(|| {
            format!("these are not version {VERSION} samples for a board of size {}", size.side())
        })?;
        let wide = |bytes: &[u8]| bytes.iter().rfold(0, |bits, &byte| bits << 8 | u128::from(byte));
        let decode = |record: &[u8]| {
            let own = wide(&record[..width(size)]);
            let other = wide(&record[width(size)..][..width(size)]);
            ensure!(own & other == 0 && (own | other) >> size.area() == 0, "a board is damaged");
            let board = Board { own: B::narrow(own), other: B::narrow(other) };
            Ok(Sample { board, label: wide(&record[2 * width(size)..]) as i16 })
        };
        records.chunks_exact(2 * width(size) + 2).map(decode).collect::<anyhow::Result<_>>()
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}
