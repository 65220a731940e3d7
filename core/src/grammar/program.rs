//! The compiled form of a language's templates: a nondeterministic program with non-recursive calls.

use super::{BuiltinRule, DialogueAct, SemanticTag, Slot, builtin_rule::BUILTIN_RULES, vocabulary::WordId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct GroupId(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Instruction {
    Word(WordId),
    Slot(Slot),
    /// Matches one alternative of the group.
    Call(GroupId),
    /// Matches the group any number of times. Each iteration must consume a token.
    Repeat(GroupId),
    Action(Action),
    /// Ends an alternative.
    Return,
}

/// An instruction that consumes no token.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Tag(SemanticTag),
    /// Requires this punctuation mark, and permits the next token to follow it.
    Punctuation(u8),
    /// Requires any punctuation, or either end of the text.
    Boundary,
    Lookahead {
        is_positive: bool,
        group: GroupId,
    },
}

/// A set of alternatives, in order of priority: single words, then sequences, then the empty match.
#[derive(Debug, Default)]
pub(super) struct Group {
    /// Sorted.
    pub words: Vec<WordId>,
    /// The index of each sequence's first instruction.
    pub sequences: Vec<u32>,
    pub is_optional: bool,
}

/// A named sentence pattern.
#[derive(Debug)]
pub(crate) struct Pattern {
    pub name: Box<str>,
    pub act: DialogueAct,
}

/// Where a match starts. The index is below 128, so that a set of entry points fits in a `u128`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct EntryPoint(pub(super) usize);

impl EntryPoint {
    /// A whole clause: `<before>*`, any sentence pattern, `<after>*` and `<end>`.
    pub const CLAUSE: Self = Self(BUILTIN_RULES.len());
    /// As [`Self::CLAUSE`], with the patterns that may only follow a selection.
    pub const FOLLOW_UP_CLAUSE: Self = Self(BUILTIN_RULES.len() + 1);

    /// The rule of the value type at `type_index`.
    pub const fn of_value_type(type_index: usize) -> Self {
        Self(BUILTIN_RULES.len() + 2 + type_index)
    }

    pub(super) fn bit(self) -> u128 {
        1 << self.0
    }
}

impl From<BuiltinRule> for EntryPoint {
    fn from(rule: BuiltinRule) -> Self {
        Self(rule as usize)
    }
}

#[derive(Debug, Default)]
pub(super) struct Program {
    pub instructions: Vec<Instruction>,
    pub groups: Vec<Group>,
    pub patterns: Vec<Pattern>,
    /// Indexed by [`EntryPoint`].
    pub entry_groups: Vec<GroupId>,
    /// The built-in rules that the language defines, if only as empty.
    pub defined_rules: Vec<BuiltinRule>,
}

static EMPTY_GROUP: Group = Group { words: Vec::new(), sequences: Vec::new(), is_optional: false };

impl Program {
    pub fn get_group(&self, id: GroupId) -> &Group {
        self.groups.get(id.0 as usize).unwrap_or(&EMPTY_GROUP)
    }

    pub fn get_instruction(&self, index: u32) -> Instruction {
        self.instructions.get(index as usize).copied().unwrap_or(Instruction::Return)
    }

    /// Returns the instructions of the sequence that starts at `start`, without its `Return`.
    pub fn get_sequence(&self, start: u32) -> impl Iterator<Item = Instruction> {
        (start..).map(|index| self.get_instruction(index)).take_while(|instruction| *instruction != Instruction::Return)
    }
}
