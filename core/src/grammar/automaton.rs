//! A lazily determinized automaton over a [`Program`].
//!
//! A complete DFA for English is too large to build, and backtracking over the program repeats the prefixes that
//! patterns share. This automaton builds only the states that messages reach, and caches them. A state is the ordered
//! set of program threads that have consumed the same terminals and executed the same actions, so the matcher branches
//! only where parses differ in their captures.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{
    Allowance, SemanticTag, Slot,
    list_interner::{ListInterner, NodeId},
    program::{Action, GroupId, Instruction, Program},
    vocabulary::WordId,
};

/// The cache is cleared between searches once it holds this many edges and transitions, of about 20 bytes each.
const MAX_CACHED_ENTRIES: usize = 500_000;
/// The work units for one step of a closure, which includes a hash lookup.
const CLOSURE_STEP_UNITS: usize = 2;

#[derive(Debug, Clone, Copy)]
pub(super) struct StateId(u32);

/// An interned thread: an instruction index and the thread to resume at its `Return`. `None` is the accepting thread.
type ThreadId = Option<NodeId>;
/// An interned sequence of actions. `None` is the empty sequence.
type ActionsId = Option<NodeId>;

/// What a transition consumes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Terminal {
    Word,
    Slot(Slot),
    /// Nothing: the match ends here.
    Accept,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Transition {
    /// The range in the action table of the actions to execute first.
    pub actions: (u32, u32),
    pub terminal: Terminal,
    pub target: StateId,
}

/// One path from a state through actions to a terminal.
#[derive(Debug, Clone, Copy)]
struct Edge {
    condition: EdgeCondition,
    actions: ActionsId,
    next_thread: ThreadId,
    /// A Bloom filter of the words that satisfy `condition`.
    word_filter: u32,
}

#[derive(Debug, Clone, Copy)]
enum EdgeCondition {
    Word(WordId),
    AnyWordOf(GroupId),
    Slot(Slot),
    Accept,
}

#[derive(Debug, Default)]
struct State {
    /// The threads that define the state, until its edges have been computed.
    threads: Option<Box<[ThreadId]>>,
    edges: Box<[Edge]>,
    /// A Bloom filter of the words that have an edge.
    word_filter: [u64; 8],
    slot_mask: u32,
    can_accept: bool,
}

#[derive(Debug, Default)]
pub(super) struct Automaton {
    states: Vec<State>,
    state_ids: FxHashMap<Box<[ThreadId]>, StateId>,
    /// Indexed by [`GroupId`].
    start_states: Vec<Option<StateId>>,
    threads: ListInterner<u32>,
    action_lists: ListInterner<Action>,
    /// The range in `transitions` for a state, a word and a slot mask.
    transition_ranges: FxHashMap<(u32, u32, u32), (u32, u32)>,
    transitions: Vec<Transition>,
    actions: Vec<Action>,
    edge_count: usize,
}

/// A path of the closure that has not reached a terminal yet.
#[derive(Clone, Copy)]
struct PartialPath {
    thread: ThreadId,
    actions: ActionsId,
    /// The innermost `Repeat` that this path has entered. Returning to it would be an empty iteration.
    open_repeat: ThreadId,
}

impl Automaton {
    pub fn clear_if_full(&mut self) {
        if self.edge_count + self.transitions.len() + self.transition_ranges.len() > MAX_CACHED_ENTRIES {
            *self = Self::default();
        }
    }

    #[inline]
    pub fn get_transition(&self, index: u32) -> Option<Transition> {
        self.transitions.get(index as usize).copied()
    }

    #[inline]
    pub fn get_action(&self, index: u32) -> Option<Action> {
        self.actions.get(index as usize).copied()
    }

    /// Returns the state in which a match of `group` starts, or `None` when `allowance` is exhausted.
    #[inline]
    pub fn get_start_state(&mut self, program: &Program, group: GroupId, allowance: Allowance) -> Option<StateId> {
        let cached = self.start_states.get(group.0 as usize).copied().flatten();
        cached.or_else(|| self.create_start_state(program, group, allowance))
    }

    #[cold]
    fn create_start_state(&mut self, program: &Program, group: GroupId, allowance: Allowance) -> Option<StateId> {
        let (mut edges, mut paths) = (Vec::new(), Vec::new());
        let root = PartialPath { thread: None, actions: None, open_repeat: None };
        self.enter_group(program, group, root, &mut edges, &mut paths);
        let state = self.complete_closure(program, edges, paths, allowance)?;
        let id = StateId(self.states.len() as u32);
        self.states.push(state);
        self.start_states.resize(program.groups.len(), None);
        *self.start_states.get_mut(group.0 as usize)? = Some(id);
        Some(id)
    }

    /// Returns the words and the mask of slots that can be consumed in the start state `id`.
    pub fn list_first_terminals(&self, program: &Program, id: StateId) -> (Vec<WordId>, u32) {
        let Some(state) = self.states.get(id.0 as usize) else { return (Vec::new(), 0) };
        (state.edges.iter().flat_map(|edge| edge.condition.words(program)).copied().collect(), state.slot_mask)
    }

    /// Returns the indexes of the transitions from state `id` on a token with this `word` and `slot_mask`, in order of
    /// priority. Returns `None` when `allowance` is exhausted.
    #[inline]
    pub fn get_transitions(
        &mut self,
        program: &Program,
        id: StateId,
        (word, slot_mask): (Option<WordId>, u32),
        allowance: Allowance,
    ) -> Option<Range<u32>> {
        if self.states.get(id.0 as usize)?.threads.is_some() {
            self.expand_state(program, id, allowance)?;
        }
        let state = self.states.get(id.0 as usize)?;
        let (word, slot_mask) = (word.filter(|word| state.may_have_word(*word)), slot_mask & state.slot_mask);
        if word.is_none() && slot_mask == 0 && !state.can_accept {
            return Some(0..0);
        }
        let key = (id.0, word.map_or(u32::MAX, |word| word.index() as u32), slot_mask);
        if let Some(&(start, end)) = self.transition_ranges.get(&key) {
            return Some(start..end);
        }
        let range = self.create_transitions(program, id, (word, slot_mask), allowance)?;
        self.transition_ranges.insert(key, (range.start, range.end));
        Some(range)
    }

    #[cold]
    fn expand_state(&mut self, program: &Program, id: StateId, allowance: Allowance) -> Option<()> {
        let threads = self.states.get(id.0 as usize)?.threads.as_deref()?;
        let paths = threads.iter().rev().map(|&thread| PartialPath { thread, actions: None, open_repeat: None });
        let state = self.complete_closure(program, Vec::new(), paths.collect(), allowance)?;
        *self.states.get_mut(id.0 as usize)? = state;
        Some(())
    }

    /// Follows every path in the stack `paths` to a terminal, depth first, so that edges are in order of priority.
    fn complete_closure(
        &mut self,
        program: &Program,
        mut edges: Vec<Edge>,
        mut paths: Vec<PartialPath>,
        allowance: Allowance,
    ) -> Option<State> {
        while let Some(path) = paths.pop() {
            allowance.try_spend(CLOSURE_STEP_UNITS).then_some(())?;
            let Some((index, caller)) = self.threads.get_node(path.thread) else {
                edges.push(Edge::new(EdgeCondition::Accept, path.actions, None));
                continue;
            };
            if path.thread == path.open_repeat {
                continue;
            }
            // A call in tail position resumes the caller directly, which lets more states merge.
            let is_last = program.get_instruction(index + 1) == Instruction::Return;
            let next_thread = if is_last { caller } else { self.threads.intern_node(index + 1, caller) };
            let next = PartialPath { thread: next_thread, ..path };
            let mut add_edge = |condition| edges.push(Edge::new(condition, path.actions, next_thread));
            match program.get_instruction(index) {
                Instruction::Word(word) => add_edge(EdgeCondition::Word(word)),
                Instruction::Slot(slot) => add_edge(EdgeCondition::Slot(slot)),
                Instruction::Call(group) => self.enter_group(program, group, next, &mut edges, &mut paths),
                Instruction::Repeat(group) => {
                    paths.push(next);
                    let iteration = PartialPath { open_repeat: path.thread, ..path };
                    self.enter_group(program, group, iteration, &mut edges, &mut paths);
                }
                Instruction::Action(action) => {
                    paths.push(PartialPath { actions: self.action_lists.intern_node(action, path.actions), ..next });
                }
                Instruction::Return => paths.push(PartialPath { thread: caller, ..path }),
            }
        }
        self.edge_count += edges.len();
        Some(State::from_edges(program, edges))
    }

    /// Adds the alternatives of the group `id`, each of which resumes `continuation`.
    fn enter_group(
        &mut self,
        program: &Program,
        id: GroupId,
        continuation: PartialPath,
        edges: &mut Vec<Edge>,
        paths: &mut Vec<PartialPath>,
    ) {
        let (group, PartialPath { thread, actions, .. }) = (program.get_group(id), continuation);
        if !group.words.is_empty() {
            edges.push(Edge::new(EdgeCondition::AnyWordOf(id), actions, thread));
        }
        paths.extend(group.is_optional.then_some(continuation));
        for &start in group.sequences.iter().rev() {
            paths.push(PartialPath { thread: self.threads.intern_node(start, thread), ..continuation });
        }
    }

    /// Groups the edges that accept the token by their actions and their terminal. Each group is one transition.
    ///
    /// Edges of different patterns may be reordered to share a group. The edges of one pattern keep their order, which
    /// breaks ties between its parses.
    #[cold]
    fn create_transitions(
        &mut self,
        program: &Program,
        id: StateId,
        (word, slot_mask): (Option<WordId>, u32),
        allowance: Allowance,
    ) -> Option<Range<u32>> {
        let edges = &self.states.get(id.0 as usize)?.edges;
        allowance.try_spend(edges.len() / 4).then_some(())?;
        let mut groups: Vec<(ActionsId, Terminal, Vec<ThreadId>)> = Vec::new();
        // The last group that has an edge outside every pattern, and the last one for each pattern.
        let (mut shared_bound, mut pattern_bounds) = (0, vec![0; program.patterns.len()]);
        let word_bit = word.map_or(0, to_filter_bit);
        for edge in edges {
            let terminal = match edge.condition {
                EdgeCondition::Accept => Terminal::Accept,
                EdgeCondition::Slot(slot) if slot_mask & slot.bit() != 0 => Terminal::Slot(slot),
                _ if edge.word_filter & word_bit == 0 => continue,
                _ if word.is_some_and(|word| edge.condition.words(program).binary_search(&word).is_ok()) => {
                    Terminal::Word
                }
                _ => continue,
            };
            allowance.try_spend(4 + groups.len() / 16).then_some(())?;
            let (first_index, bound) =
                match self.find_pattern(program, edge).and_then(|pattern| pattern_bounds.get_mut(pattern)) {
                    Some(bound) => (shared_bound.max(*bound), bound),
                    None => (groups.len().saturating_sub(1), &mut shared_bound),
                };
            let mut candidates = groups.iter().skip(first_index);
            let offset = candidates.position(|group| (group.0, group.1) == (edge.actions, terminal));
            *bound = offset.map_or(groups.len(), |offset| first_index + offset);
            match groups.get_mut(*bound) {
                Some((.., threads)) if threads.contains(&edge.next_thread) => {}
                Some((.., threads)) => {
                    allowance.try_spend(threads.len() / 16).then_some(())?;
                    threads.push(edge.next_thread);
                }
                None => groups.push((edge.actions, terminal, vec![edge.next_thread])),
            }
        }
        let start = self.transitions.len() as u32;
        for (actions, terminal, threads) in groups {
            let transition =
                Transition { actions: self.flatten_actions(actions), terminal, target: self.intern_state(threads) };
            self.transitions.push(transition);
        }
        Some(start..self.transitions.len() as u32)
    }

    /// Returns the index of the pattern that `edge` is inside of or completes. A pattern's sequences end in its tag.
    fn find_pattern(&self, program: &Program, edge: &Edge) -> Option<usize> {
        let last_instructions =
            self.threads.iter_list(edge.next_thread).filter_map(|index| program.get_sequence(index).last());
        let mut instructions =
            last_instructions.chain(self.action_lists.iter_list(edge.actions).map(Instruction::Action));
        instructions.find_map(|instruction| match instruction {
            Instruction::Action(Action::Tag(SemanticTag::Pattern(index))) => Some(index.into()),
            _ => None,
        })
    }

    fn flatten_actions(&mut self, list: ActionsId) -> (u32, u32) {
        let start = self.actions.len();
        self.actions.extend(self.action_lists.iter_list(list));
        self.actions.get_mut(start..).unwrap_or_default().reverse();
        (start as u32, self.actions.len() as u32)
    }

    fn intern_state(&mut self, threads: Vec<ThreadId>) -> StateId {
        *self.state_ids.entry(threads.into()).or_insert_with_key(|threads| {
            self.states.push(State { threads: Some(threads.clone()), ..State::default() });
            StateId(self.states.len() as u32 - 1)
        })
    }
}

impl State {
    fn from_edges(program: &Program, mut edges: Vec<Edge>) -> Self {
        let mut state = Self::default();
        for edge in &mut edges {
            match edge.condition {
                EdgeCondition::Accept => state.can_accept = true,
                EdgeCondition::Slot(slot) => state.slot_mask |= slot.bit(),
                _ => {
                    for &word in edge.condition.words(program) {
                        state.add_word(word);
                        edge.word_filter |= to_filter_bit(word);
                    }
                }
            }
        }
        Self { edges: edges.into(), ..state }
    }

    fn add_word(&mut self, word: WordId) {
        if let Some(bits) = self.word_filter.get_mut(word.index() / 64 % 8) {
            *bits |= 1 << (word.index() % 64);
        }
    }

    #[inline]
    fn may_have_word(&self, word: WordId) -> bool {
        self.word_filter.get(word.index() / 64 % 8).is_some_and(|bits| bits >> (word.index() % 64) & 1 == 1)
    }
}

impl Edge {
    fn new(condition: EdgeCondition, actions: ActionsId, next_thread: ThreadId) -> Self {
        Self { condition, actions, next_thread, word_filter: 0 }
    }
}

impl EdgeCondition {
    /// The sorted words that satisfy the condition.
    fn words<'p>(&'p self, program: &'p Program) -> &'p [WordId] {
        match self {
            Self::Word(word) => std::slice::from_ref(word),
            Self::AnyWordOf(group) => &program.get_group(*group).words,
            Self::Slot(_) | Self::Accept => &[],
        }
    }
}

fn to_filter_bit(word: WordId) -> u32 {
    1 << (word.index() % 32)
}
