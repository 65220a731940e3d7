//! The bound on the work of one turn.

use std::cell::Cell;

/// The work that one turn may do. A unit is about one comparison of two words, and costs up to about 40 ns.
/// `bench/limits.mjs` times the requests that exhaust it.
const TOTAL_UNITS: u32 = 2_600_000;
/// The units that label matching may not use, so that "stop" or "yes" is still parsed beside an enormous list.
const RESERVED_UNITS: u32 = 600_000;

/// Counts the work of one turn. Normalization, pattern matching and label matching all draw on it.
#[derive(Debug, Default)]
pub(crate) struct WorkBudget {
    spent_units: Cell<u32>,
}

/// Permission to draw on a [`WorkBudget`] up to a limit.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Allowance<'b> {
    spent_units: &'b Cell<u32>,
    limit: u32,
}

impl WorkBudget {
    /// The allowance for the message, the prompt and the roles of options.
    pub fn message_allowance(&self) -> Allowance<'_> {
        Allowance { spent_units: &self.spent_units, limit: TOTAL_UNITS }
    }

    /// The allowance for comparing the message with labels.
    pub fn label_allowance(&self) -> Allowance<'_> {
        Allowance { spent_units: &self.spent_units, limit: TOTAL_UNITS - RESERVED_UNITS }
    }
}

impl Allowance<'_> {
    /// Spends `units`. Returns false when that reaches the limit, in which case the caller must skip the work.
    #[inline]
    pub fn try_spend(self, units: usize) -> bool {
        let spent = self.spent_units.get();
        let total = spent.saturating_add(u32::try_from(units).unwrap_or(u32::MAX));
        self.spent_units.set(total.min(self.limit).max(spent));
        total < self.limit
    }

    pub fn is_exhausted(self) -> bool {
        self.spent_units.get() >= self.limit
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn label_matching_leaves_the_reserve_for_the_message() {
        let budget = WorkBudget::default();
        assert!(!budget.label_allowance().try_spend(usize::MAX));
        assert!(!budget.label_allowance().try_spend(0));
        assert!(budget.message_allowance().try_spend(RESERVED_UNITS as usize - 1));
        assert!(!budget.message_allowance().try_spend(1));
    }
}
