//! A tree that the user changes by hand.

use wasm_bindgen::prelude::*;

use super::message::PageThrown;
use super::tree::PageTreeInput;
use crate::input::title_of;
use crate::tree::{Draft, EdgeList};

/// @internal
#[wasm_bindgen]
pub struct PageDraft(Draft);

#[wasm_bindgen]
impl PageDraft {
    #[wasm_bindgen(constructor)]
    pub fn new(tree: &PageTreeInput) -> Self {
        Self((&tree.0).into())
    }

    pub fn add_leaf(&mut self, parent: u32) -> Result<(), PageThrown> {
        Ok(self.0.add_leaf(parent)?)
    }

    pub fn remove_leaf(&mut self, leaf: u32) -> Result<(), PageThrown> {
        Ok(self.0.remove_leaf(leaf)?)
    }

    pub fn move_branch(&mut self, top: u32, parent: u32, root: u32) -> Result<(), PageThrown> {
        Ok(self.0.move_branch(top, parent, root)?)
    }

    pub fn swap_ids(&mut self, a: u32, b: u32) -> Result<(), PageThrown> {
        Ok(self.0.swap_ids(a, b)?)
    }

    /// Under the title of the input that it came from.
    pub fn into_input(self, from: &[u8]) -> Result<String, PageThrown> {
        Ok(title_of(str::from_utf8(from)?) + &self.0.to_string())
    }
}

/// @internal How many nodes a text has, for each way to read it as an edge list.
#[wasm_bindgen]
pub fn page_edge_list_sizes(text: &[u8]) -> Result<Vec<u32>, PageThrown> {
    Ok(EdgeList::readings(str::from_utf8(text)?).map(|list| list.nodes).collect())
}

/// @internal The judge's input for the reading with so many nodes.
#[wasm_bindgen]
pub fn page_convert_edges(text: &[u8], nodes: u32) -> Result<Option<String>, PageThrown> {
    let list = EdgeList::readings(str::from_utf8(text)?).find(|list| list.nodes == nodes);
    Ok(list.map(|list| list.to_input()).transpose()?)
}
