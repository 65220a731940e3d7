//! Deduplicated warnings about failures that the operator must fix.

use std::{collections::HashSet, mem, sync::Mutex};

use super::{failure::Failure, lock};

/// Holds warnings until JavaScript drains them.
#[derive(Default)]
pub struct WarningQueue {
    /// Bounded, because a message consists of fixed text, a model name and an HTTP status.
    seen_messages: Mutex<HashSet<String>>,
    pending: Mutex<Vec<String>>,
}

impl WarningQueue {
    /// Queues a warning if the failure requires operator action and its `message` has not been queued before.
    pub fn warn_once(&self, Failure { cause, message, detail }: &Failure) {
        if cause.requires_operator_action() && lock(&self.seen_messages).insert(message.clone()) {
            // `detail` comes from the server, so it is escaped to prevent log injection.
            let detail = detail.as_ref().map(|detail| format!(" Details: {detail:?}")).unwrap_or_default();
            lock(&self.pending).push(format!("{message}{detail}"));
        }
    }

    pub fn take_pending(&self) -> Vec<String> {
        mem::take(&mut lock(&self.pending))
    }
}
