//! Converts an outcome to what the app receives: the decision with its text and options, the trace and the explanation.

mod clarifier;
mod decision;
mod explanation;
mod options;
mod trace;

pub(crate) use clarifier::ClarifierText;
pub(crate) use decision::{DecisionWriter, OPEN_ACTION, format_enumeration};
pub(crate) use explanation::explain_outcome;
pub(crate) use options::{create_answer_options, create_options, create_panel_options};
pub(crate) use trace::{trace_outcome, trace_parse};
