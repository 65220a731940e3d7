//! The events that explain a turn. They hold ids, codes and counts, and never the user's text.

use serde::Serialize;
use ts_rs::TS;

use super::Source;

/// One step of a turn.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "event", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum TraceEvent<'a> {
    /// How the message was parsed.
    SelectionInputClassified {
        selection_like: bool,
        /// `question`, `request`, `yes`, `no`, `stop`, `return`, `repair` or `statement`.
        act: &'static str,
        /// The name of the sentence pattern that determined the act.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pattern: Option<&'a str>,
        /// Why unparsed words prevent execution, such as `negation` or `condition`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        veto: Option<String>,
        /// `open`, `choose` or `other`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        verb: Option<&'static str>,
        /// `position`, `letter`, `name`, `pronoun` or `several`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        reference: Option<&'static str>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        negated: bool,
    },
    /// The lists that the message could have meant.
    SelectionContextCandidatesBuilt {
        lists: Vec<ListTrace<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        ui_snapshot_id: Option<&'a str>,
    },
    SelectionScopeCueApplied {
        source: Source,
    },
    SelectionDualSourceLlmAttempt {
        candidates: usize,
    },
    SelectionDualSourceLlmResult {
        selected: bool,
    },
    SelectionGroundedSourceClarifier {
        pills: usize,
    },
    SelectionCommandEscape,
    /// The number of candidates from one source in a picker request or its clarifier.
    GroundingSetBuilt {
        #[serde(rename = "type")]
        kind: Source,
        size: usize,
    },
    GroundingDeterministicSelect {
        candidate_id: &'a str,
        resolved_by: &'static str,
    },
    /// The item that was chosen has left the screen.
    GroundingDeterministicSelectNoExecutable,
    GroundingLlmCalled {
        candidates: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        model: Option<&'a str>,
    },
    GroundingLlmError {
        cause: &'a str,
    },
    GroundingLlmTimeout,
    GroundingLlmSelect {
        candidate_id: &'a str,
        confidence: f64,
    },
    GroundingLlmNeedMoreInfo,
    GroundingLlmReferentResolve {
        candidate_id: &'a str,
    },
    MultiListAmbiguityPromptShown {
        lists: usize,
    },
    GroundingMissingSlot,
}

/// A list, as the trace shows it.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ListTrace<'a> {
    /// Absent for the chat's list.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub widget_id: Option<&'a str>,
    pub standing: Standing,
    pub size: usize,
}

/// The status of a list. The first four apply to the chat's list, and the others to a widget's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Active,
    Suspended,
    Demoted,
    Stopped,
    Focused,
    Unfocused,
    Stale,
}
