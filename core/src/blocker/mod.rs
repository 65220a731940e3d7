//! The named reasons not to execute. Any stage can report one, and [`table`] decides what each leads to.

mod table;

pub(crate) use table::ExecutionBlocker;

/// What a wrong execution would cost. These are the columns of the blocker table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Risk {
    /// Opens a widget's item, a panel or a referent.
    Open,
    /// Selects a chat option, which the app may act on.
    Select,
    /// Makes the item the target of a command.
    CommandTarget,
    Destructive,
}

/// What to do about a blocker, from the least restrictive to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Disposition {
    Execute,
    /// Execute only if a model selects the item.
    CallModel,
    /// Ask the user.
    Confirm,
    /// Leave the message to the app.
    Pass,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct BlockerSet(u128);

impl ExecutionBlocker {
    /// Whether the blocker prevents a selection even if a model would make it.
    pub fn excludes_model(self) -> bool {
        self.get_disposition(Risk::Select) > Disposition::CallModel
    }

    /// Returns the name in snake case, as the trace has it.
    pub fn to_code(self) -> String {
        let mut code = String::new();
        for character in self.name().chars() {
            code.extend((character.is_ascii_uppercase() && !code.is_empty()).then_some('_'));
            code.push(character.to_ascii_lowercase());
        }
        code
    }
}

impl BlockerSet {
    pub const EMPTY: Self = Self(0);

    pub fn contains(self, blocker: ExecutionBlocker) -> bool {
        self.0 >> blocker as u32 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns the union with one blocker, an optional blocker or another set.
    pub fn with(self, other: impl Into<Self>) -> Self {
        Self(self.0 | other.into().0)
    }

    pub fn insert_if(&mut self, condition: bool, blocker: ExecutionBlocker) {
        self.0 |= u128::from(condition) << blocker as u32;
    }

    /// Iterates in the order of the table.
    pub fn iter(mut self) -> impl Iterator<Item = ExecutionBlocker> {
        std::iter::from_fn(move || {
            let index = self.0.lowest_one()?;
            self.0 &= self.0 - 1;
            ExecutionBlocker::ALL.get(index as usize).copied()
        })
    }

    /// Returns the most restrictive disposition of any blocker at `risk`.
    pub fn get_disposition(self, risk: Risk) -> Disposition {
        self.iter().map(|blocker| blocker.get_disposition(risk)).max().unwrap_or(Disposition::Execute)
    }

    /// Returns the blockers that prevent execution at `risk`.
    pub fn filter_by_risk(self, risk: Risk) -> Self {
        self.iter().filter(|blocker| blocker.get_disposition(risk) > Disposition::Execute).fold(Self::EMPTY, Self::with)
    }
}

impl From<ExecutionBlocker> for BlockerSet {
    fn from(blocker: ExecutionBlocker) -> Self {
        Self(1 << blocker as u32)
    }
}

impl From<Option<ExecutionBlocker>> for BlockerSet {
    fn from(blocker: Option<ExecutionBlocker>) -> Self {
        blocker.map_or(Self::EMPTY, Self::from)
    }
}
