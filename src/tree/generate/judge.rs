//! Trees of the same size and shape as the judge's 20 tests, whose own data is not public.

use super::{Draft, Shape, generate, join_each, shuffled};
use crate::random::Random;

/// In the groups of the statement. Where that allows any shape, the shapes take turns.
const GROUPS: [&[(Shape, u32)]; 6] = [
    &[
        (Shape::RandomAttach, 5),
        (Shape::LongClimb, 10),
        (Shape::Caterpillar, 15),
        (Shape::LeafSplit, 20),
        (Shape::RandomAttach, 100),
        (Shape::Balanced, 1_000),
        (Shape::LongClimb, 2_000),
        (Shape::Caterpillar, 5_000),
    ],
    &[(Shape::OrderedPath, 1_000_000)],
    &[(Shape::Path, 100_000), (Shape::Path, 300_000), (Shape::Path, 1_000_000)],
    // With an even size, both have only degrees 1 and 3.
    &[(Shape::LeafSplit, 100_000), (Shape::Caterpillar, 1_000_000)],
    &[(Shape::RandomAttach, 20_000), (Shape::RandomAttach, 200_000)],
    &[
        (Shape::LongClimb, 100_000),
        (Shape::Balanced, 500_000),
        (Shape::LongClimb, 800_000),
        (Shape::RandomAttach, 1_000_000),
    ],
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct JudgeTest {
    /// From 1.
    pub number: u32,
    /// The first and the last number in its group.
    pub group: (u32, u32),
    pub shape: Shape,
    pub nodes: u32,
}

impl JudgeTest {
    pub fn all() -> Vec<Self> {
        let mut tests = Vec::new();
        for shapes in GROUPS {
            let group = (tests.len() as u32 + 1, (tests.len() + shapes.len()) as u32);
            tests.extend((group.0..).zip(shapes).map(|(number, &(shape, nodes))| Self {
                number,
                group,
                shape,
                nodes,
            }));
        }
        tests
    }

    pub fn generate(self, seed: u32) -> Draft {
        let seed = seed.wrapping_mul(20).wrapping_add(self.number);
        if self.shape != Shape::Caterpillar {
            return generate(self.shape, self.nodes, seed).expect("the judge's sizes are within the limit");
        }
        // The generator's own has degree 2 at its ends.
        let mut tree = Draft::unjoined(self.nodes);
        join_each(&mut tree, |node| ((node - 1) / 2 * 2).max(1));
        shuffled(tree, &Vec::from_iter(1..=self.nodes), &mut Random::new(seed))
    }
}
