//! Sets of the cells that were vacant when solving began, numbered from 0.

use std::{
    array, iter,
    ops::{BitAnd, BitOr, BitOrAssign, Sub},
};

use crate::hashing::scramble;

/// A set of up to `64 * N` cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells<const N: usize>(pub [u64; N]);

impl<const N: usize> Cells<N> {
    pub const NONE: Self = Cells([0; N]);
    pub const ALL: Self = Cells([u64::MAX; N]);

    #[inline(always)]
    pub fn one(cell: usize) -> Self {
        Cells(array::from_fn(|word| u64::from(word == cell / 64) << (cell % 64)))
    }

    #[inline(always)]
    pub fn has(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self & other != Self::NONE
    }

    #[inline(always)]
    pub fn includes(self, other: Self) -> bool {
        other - self == Self::NONE
    }

    #[inline(always)]
    pub fn first(self) -> Option<usize> {
        self.iter().next()
    }

    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let bit = word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(64 * index + bit)
        })
    }

    #[inline(always)]
    pub fn hash(self) -> u64 {
        self.0.iter().fold(0, |hash, &word| scramble(hash ^ word))
    }
}

impl<const N: usize> FromIterator<usize> for Cells<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::one(cell))
    }
}

impl<const N: usize> BitAnd for Cells<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Cells(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const N: usize> BitOr for Cells<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Cells(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const N: usize> BitOrAssign for Cells<N> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> Sub for Cells<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Cells(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
