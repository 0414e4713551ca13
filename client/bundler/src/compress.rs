//! The compressed copies that the server sends in place of a file.

use std::io::Write;

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

pub fn brotli(mut content: &[u8]) -> Result<Vec<u8>> {
    let mut compressed = Vec::new();
    brotli::BrotliCompress(&mut content, &mut compressed, &Default::default())?;
    Ok(compressed)
}

/// Browsers accept brotli only in a secure context, so plain HTTP needs gzip.
pub fn gzip(content: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(content)?;
    Ok(encoder.finish()?)
}
