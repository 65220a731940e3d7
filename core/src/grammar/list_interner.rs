//! Interns linked lists, so that two lists are equal exactly when their ids are.

use rustc_hash::FxHashMap;

/// Identifies a node and the list that ends in it. `None` stands for the empty list.
pub(super) type NodeId = std::num::NonZeroU32;

/// A node is a value and its parent.
#[derive(Debug)]
pub(super) struct ListInterner<T> {
    nodes: Vec<(T, Option<NodeId>)>,
    ids: FxHashMap<(T, Option<NodeId>), NodeId>,
}

impl<T> Default for ListInterner<T> {
    fn default() -> Self {
        Self { nodes: Vec::new(), ids: FxHashMap::default() }
    }
}

impl<T: Copy + Eq + std::hash::Hash> ListInterner<T> {
    pub fn intern_node(&mut self, value: T, parent: Option<NodeId>) -> Option<NodeId> {
        Some(*self.ids.entry((value, parent)).or_insert_with(|| {
            self.nodes.push((value, parent));
            NodeId::MIN.saturating_add(self.nodes.len() as u32 - 1)
        }))
    }

    /// Iterates over the values of the list `id`, from its last node to its root.
    pub fn iter_list(&self, id: Option<NodeId>) -> impl Iterator<Item = T> {
        std::iter::successors(self.get_node(id), |(_, parent)| self.get_node(*parent)).map(|(value, _)| value)
    }

    pub fn get_node(&self, id: Option<NodeId>) -> Option<(T, Option<NodeId>)> {
        self.nodes.get(id?.get() as usize - 1).copied()
    }
}
