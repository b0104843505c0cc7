//! A network's file. `docs/training.md` gives the layout.

use std::{array::from_fn, borrow::Cow};

use super::{
    head::{Head, Layer, VALUE_UNITS},
    network::{HEADS, Shape, Weights},
    outlook::ROWS,
    recency::OFFSETS,
};
use crate::engine::simd::{Block, GROUP, PairWeights};

const MAGIC: &[u8; 16] = b"inarow network\n\0";
const VERSION: usize = 2;
/// The book that follows starts on a cache line.
const HEADER_BYTES: usize = 64;

/// Why some bytes are no network.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("not a network")]
    NoHeader,
    #[error("a network of version {0}, which this release cannot read")]
    Version(usize),
    #[error("a network of a shape that this release cannot run")]
    Shape,
    #[error("the network should have {expected} bytes by its header, but has {actual}")]
    Length { expected: usize, actual: usize },
}

/// The numbers of the header, after the magic.
fn header_of(shape: Shape) -> [usize; 6] {
    [VERSION, shape.channels, shape.hidden, VALUE_UNITS, ROWS, HEADS]
}

fn length_of(shape: Shape) -> usize {
    let layer = |inputs: usize, outputs: usize| 2 * inputs * outputs + 4 * outputs;
    let head = layer(shape.channels, shape.hidden)
        + layer(shape.hidden, VALUE_UNITS)
        + layer(VALUE_UNITS, 1)
        + layer(shape.hidden, shape.channels)
        + 2 * 2 * OFFSETS;
    HEADER_BYTES + ROWS * shape.channels + HEADS * head
}

/// Little-endian numbers, from bytes that are known to be enough.
struct Numbers<'a>(&'a [u8]);

impl Numbers<'_> {
    fn take<const N: usize>(&mut self) -> [u8; N] {
        let (first, rest) = self.0.split_first_chunk().expect("the length has been checked");
        self.0 = rest;
        *first
    }

    fn short(&mut self) -> i16 {
        i16::from_le_bytes(self.take())
    }

    fn long(&mut self) -> i32 {
        i32::from_le_bytes(self.take())
    }

    fn layer(&mut self, inputs: usize, outputs: usize) -> Layer {
        let groups = outputs / GROUP;
        let pair_weights = |_| PairWeights(from_fn(|_| [self.short(), self.short()]));
        let weights = (0..groups * inputs / 2).map(pair_weights).collect();
        let biases = (0..groups).map(|_| from_fn(|_| self.long())).collect();
        Layer { weights, biases }
    }

    fn head(&mut self, shape: Shape) -> Head {
        Head {
            hidden: self.layer(shape.channels, shape.hidden),
            second: self.layer(shape.hidden, VALUE_UNITS),
            value: from_fn(|_| self.short()),
            value_bias: self.long(),
            policy: self.layer(shape.hidden, shape.channels),
            recency: from_fn(|_| from_fn(|_| self.short())),
        }
    }
}

impl Weights {
    /// `keep` copies or lends the book's bytes.
    pub fn read<'a>(
        bytes: &'a [u8],
        keep: impl FnOnce(&'a [u8]) -> Cow<'static, [Block]>,
    ) -> Result<Weights, FileError> {
        let header = bytes.get(..HEADER_BYTES).and_then(|header| header.strip_prefix(MAGIC));
        let mut numbers = Numbers(header.ok_or(FileError::NoHeader)?);
        let header: [usize; 6] = from_fn(|_| u32::from_le_bytes(numbers.take()) as usize);
        let [version, channels, hidden, ..] = header;
        let shape = Shape { channels, hidden };
        if version != VERSION {
            return Err(FileError::Version(version));
        }
        if !shape.is_valid() || header != header_of(shape) {
            return Err(FileError::Shape);
        }
        if bytes.len() != length_of(shape) {
            return Err(FileError::Length { expected: length_of(shape), actual: bytes.len() });
        }
        let (book, heads) = bytes[HEADER_BYTES..].split_at(ROWS * channels);
        let mut numbers = Numbers(heads);
        let heads = (0..HEADS).map(|_| numbers.head(shape)).collect();
        Ok(Weights { shape, book: keep(book), heads })
    }
}

#[cfg(feature = "unstable-tuning")]
mod for_tuning {
    use super::*;
    use crate::engine::eval::{Network, headerless};

    impl Network {
        pub fn from_bytes(bytes: &[u8]) -> Result<Network, FileError> {
            match Weights::read(bytes, |book| Cow::Owned(bytemuck::pod_collect_to_vec(book))) {
                Err(FileError::NoHeader) => {
                    let weights = headerless::Weights::read(bytes).ok_or(FileError::NoHeader)?;
                    Ok(Network::Headerless(Box::new(weights)))
                }
                weights => weights.map(Network::Current),
            }
        }

        pub fn to_bytes(&self) -> Vec<u8> {
            let weights = match self {
                Network::Current(weights) => weights,
                Network::Headerless(weights) => return weights.to_bytes(),
            };
            let mut bytes = MAGIC.to_vec();
            bytes.extend(
                header_of(weights.shape).into_iter().flat_map(|number| (number as u32).to_le_bytes()),
            );
            bytes.resize(HEADER_BYTES, 0);
            bytes.extend(bytemuck::cast_slice::<Block, u8>(&weights.book));
            for head in &weights.heads {
                write_layer(&head.hidden, &mut bytes);
                write_layer(&head.second, &mut bytes);
                write_shorts(&head.value, &mut bytes);
                bytes.extend(head.value_bias.to_le_bytes());
                write_layer(&head.policy, &mut bytes);
                write_shorts(head.recency.as_flattened(), &mut bytes);
            }
            bytes
        }
    }

    fn write_shorts(numbers: &[i16], bytes: &mut Vec<u8>) {
        bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    }

    fn write_layer(layer: &Layer, bytes: &mut Vec<u8>) {
        write_shorts(bytemuck::cast_slice(&layer.weights), bytes);
        bytes.extend(layer.biases.as_flattened().iter().flat_map(|bias| bias.to_le_bytes()));
    }
}
