//! One step of training, on every core. The result does not depend on how many there are.

use std::{borrow::Cow, sync::Mutex};

use ai::tuning::{Network, ROWS, Shape, Vectors, Weights};
use rand::Rng;
use rayon::prelude::*;

use super::{
    book::Slab,
    gradient::{Pass, Sums},
    head::Layout,
    heads::Heads,
    lesson::{Blend, Lesson, Tracers},
    loss::Loss,
    parts::Parts,
    slopes::Slopes,
};
use crate::scored_games::ScoredGame;

/// A thread takes this many games at a time.
const GAMES_PER_JOB: usize = 16;

/// A game, and whether to swap its colours.
pub type Item<'a> = (&'a ScoredGame, bool);

pub struct Trainer {
    parts: Parts,
    slabs: Vec<Slab>,
    heads: Heads,
    blend: Blend,
    policy_weight: f32,
    /// By thread.
    tracers: Vec<Mutex<Tracers>>,
}

/// A batch that has been through the network.
struct Outcome {
    lessons: Vec<Lesson>,
    /// Those that the lessons use.
    rows: Vec<usize>,
    slopes: Vec<Slopes>,
    sums: Sums,
}

impl Trainer {
    pub fn new(
        shape: Shape,
        start: Option<&Network>,
        blend: Blend,
        policy_weight: f32,
        rng: &mut impl Rng,
    ) -> Trainer {
        let parts = Parts::new();
        let slabs = (0..shape.blocks()).map(|block| Slab::new(block, &parts, start, rng)).collect();
        let heads = Heads::new(Layout::of(shape), start, rng);
        let tracers = (0..rayon::current_num_threads()).map(|_| Mutex::default()).collect();
        Trainer { parts, slabs, heads, blend, policy_weight, tracers }
    }

    pub fn measure(&mut self, batch: &[Item]) -> Loss {
        self.run(batch).sums.loss
    }

    pub fn learn(&mut self, batch: &[Item], rate: f32) -> Loss {
        let Outcome { lessons, rows, slopes, sums } = self.run(batch);
        self.slabs.par_iter_mut().for_each(|slab| {
            Vectors::detect().run(
                #[inline(always)]
                || {
                    for (lesson, slopes) in lessons.iter().zip(&slopes) {
                        slab.gather(&lesson.trace.spans, slopes);
                    }
                    slab.step(&self.parts, &rows, rate);
                },
            );
        });
        let positions = sums.loss.positions.max(1.0) as f32;
        let mean_inputs: Vec<f32> = sums.inputs.iter().map(|sum| sum / positions).collect();
        self.heads.step(&sums.gradients, &mean_inputs, rate);
        sums.loss
    }

    fn run(&mut self, batch: &[Item]) -> Outcome {
        let lessons: Vec<Lesson> = batch.par_iter().map(|&item| self.lesson(item)).collect();
        let mut is_used = vec![false; ROWS];
        for span in lessons.iter().flat_map(|lesson| &lesson.trace.spans) {
            span.rows.iter().for_each(|&row| is_used[usize::from(row)] = true);
        }
        let rows: Vec<usize> = (0..ROWS).filter(|&row| is_used[row]).collect();
        self.compose(&rows);

        let jobs: Vec<_> = lessons.par_chunks(GAMES_PER_JOB).map(|lessons| self.pass(lessons)).collect();
        let (mut slopes, mut sums) = (Vec::new(), Sums::new(&self.heads));
        for (more_slopes, more_sums) in jobs {
            slopes.extend(more_slopes);
            sums.add(&more_sums);
        }
        Outcome { lessons, rows, slopes, sums }
    }

    fn lesson(&self, (game, swaps_colours): Item) -> Lesson {
        let tracers = &self.tracers[rayon::current_thread_index().unwrap_or(0)];
        tracers.lock().expect("no thread has panicked").lesson(game, self.blend, swaps_colours)
    }

    fn compose(&mut self, rows: &[usize]) {
        self.slabs.par_iter_mut().for_each(|slab| {
            Vectors::detect().run(
                #[inline(always)]
                || slab.compose(&self.parts, rows),
            );
        });
    }

    fn pass(&self, lessons: &[Lesson]) -> (Vec<Slopes>, Sums) {
        let (mut slopes, mut sums) = (Vec::new(), Sums::new(&self.heads));
        for lesson in lessons {
            slopes.push(Vectors::detect().run(
                #[inline(always)]
                || Pass::run(lesson, &self.slabs, &self.heads, self.policy_weight, &mut sums),
            ));
        }
        (slopes, sums)
    }

    pub fn network(&mut self) -> Network {
        self.compose(&Vec::from_iter(0..ROWS));
        let book = (0..ROWS).flat_map(|row| self.slabs.iter().map(move |slab| slab.rows[row])).collect();
        let shape = self.heads.layout.shape;
        Network::Current(Weights { shape, book: Cow::Owned(book), heads: self.heads.round() })
    }

    /// Everything that a checkpoint must keep.
    pub fn state(&mut self) -> Vec<&mut [f32]> {
        self.slabs.iter_mut().flat_map(Slab::state).chain(self.heads.state()).collect()
    }
}
