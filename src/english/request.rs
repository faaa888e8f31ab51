//! The words for bad recipes, what-ifs and edits.

use std::fmt::{Display, Formatter, Result};

use crate::finding::{BadEdit, BadRecipe, BadWhatIf};

impl std::error::Error for BadRecipe {}

impl BadRecipe {
    /// The same words, to stand alone.
    pub fn sentence(&self) -> String {
        let mut sentence = format!("{self}.");
        sentence[..1].make_ascii_uppercase();
        sentence
    }
}

/// These follow `error:`, so they have no capital and no full stop.
impl Display for BadRecipe {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::UnknownShape { name } => write!(f, "there is no shape named “{name}”"),
            Self::NodesOutOfRange { least, most } => {
                write!(f, "the number of nodes must be between {least} and {most}")
            }
            Self::BallotsOutOfRange { least, most } => {
                write!(f, "the number of ballots must be between {least} and {most}")
            }
            Self::CasesOutOfRange { least, most } => {
                write!(f, "the number of cases must be between {least} and {most}")
            }
            Self::SeedOutOfRange { most } => write!(f, "the seed must be a whole number from 0 to {most}"),
        }
    }
}

impl std::error::Error for BadWhatIf {}

impl Display for BadWhatIf {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::UnknownNode { node } => write!(f, "This tree has no node {node}."),
            Self::RootOfDegreeThree { node } => {
                write!(f, "Node {node} cannot be the root: its three neighbours would all be its children.")
            }
        }
    }
}

impl std::error::Error for BadEdit {}

impl Display for BadEdit {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::NotInTree { node } => write!(f, "This tree has no node {node}."),
            Self::FourthNeighbour { node } => {
                write!(f, "Node {node} cannot have a fourth neighbour: three is the limit.")
            }
            Self::NotALeaf { node } => write!(f, "Node {node} is not a leaf, so it cannot be removed."),
            Self::NoChange => write!(f, "That would change nothing."),
            Self::EdgesMakeCycle => {
                write!(f, "These edges are not a tree: they repeat one, or make a cycle.")
            }
            Self::OnlyNode => write!(f, "The only node cannot be removed."),
            Self::InsideBranch { top, parent } => {
                write!(f, "The branch of {top} cannot hang from {parent}, which is inside that branch.")
            }
        }
    }
}
