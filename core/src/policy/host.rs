//! The rules that depend on one app's screens.

use super::{Outcome, RuleInput};
use crate::{entities::Name, protocol::Panel, resolver::Turn};

/// Each method that returns an outcome returns `None` when the message is not its concern.
pub(crate) trait Host {
    /// Answers a question about the screen.
    fn answer_question<'s>(&self, turn: &Turn<'s>) -> Option<Outcome<'s>>;

    /// Continues after a yes to the host's own `notes_scope` clarification.
    fn accept_offer<'s>(&self, turn: &Turn<'s>) -> Outcome<'s>;

    /// Handles "open X" when X names a panel.
    fn open_panel<'s>(&self, input: &RuleInput<'_, 's>) -> Option<Outcome<'s>>;

    /// Handles a panel's name without an opening verb.
    fn select_panel<'s>(&self, input: &RuleInput<'_, 's>) -> Option<Outcome<'s>>;

    /// Asks which of the visible panels is meant.
    fn offer_visible_panels<'s>(&self, turn: &Turn<'s>) -> Outcome<'s>;

    /// Returns the visible panels that have `name` as their title or their configured name.
    fn find_visible_panels<'s>(&self, turn: &Turn<'s>, name: Name<'s>) -> Vec<&'s Panel<'s>>;
}
