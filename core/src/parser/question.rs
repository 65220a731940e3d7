//! The question that the chat's list asks, and the role of each option in answering it.

use std::cell::OnceCell;

use super::option_evidence::{Evidence, classify_option};
use crate::{
    context::{Item, List},
    entities::{Prompt, TokenLattice},
    grammar::BuiltinRule,
    protocol::OptionRole,
};

/// Only this many trailing options are classified. A longer list is no confirmation, and has its exit option last.
const MAX_CLASSIFIED_OPTIONS: usize = 100;

const CHOICE_WORDS: [BuiltinRule; 2] = [BuiltinRule::InterrogativeDeterminer, BuiltinRule::Disjunction];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum QuestionKind {
    /// The list has no prompt.
    Unknown,
    /// The prompt asks nothing: "Done."
    Statement,
    /// "Which hotel?", "Overwrite it or keep both?"
    Choice,
    /// "Delete Garden?"
    YesOrNo,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum OptionKind {
    Yes,
    /// A yes that also applies to later requests: "Always allow".
    PermanentYes,
    No,
    NoneOfThese,
    More,
}

#[derive(Debug)]
pub(crate) struct Question<'m> {
    lattice: &'m TokenLattice<'m>,
    /// By option index. Most turns need none, so it is computed on first use.
    evidence: OnceCell<Vec<(usize, Evidence)>>,
}

impl<'m> Question<'m> {
    pub(super) fn new(lattice: &'m TokenLattice<'m>) -> Self {
        Self { lattice, evidence: OnceCell::new() }
    }

    pub fn get_kind(&self) -> QuestionKind {
        match self.lattice.get_prompt() {
            None => QuestionKind::Unknown,
            Some(prompt) if !prompt.is_question() && prompt.introduces_options() => QuestionKind::Choice,
            Some(prompt) if !prompt.is_question() => QuestionKind::Statement,
            Some(prompt) if CHOICE_WORDS.iter().any(|class| prompt.asks_with_word_of_class(*class)) => {
                QuestionKind::Choice
            }
            Some(_) => QuestionKind::YesOrNo,
        }
    }

    /// Whether the prompt is a yes-or-no question, and an option says yes to it.
    pub fn is_confirmation(&self) -> bool {
        self.get_kind() == QuestionKind::YesOrNo && !self.find_options(OptionKind::Yes).is_empty()
    }

    /// Whether the prompt asks about a verb of one of these `classes`.
    pub fn has_verb_in(&self, classes: &[BuiltinRule]) -> bool {
        self.lattice.get_prompt().is_some_and(|prompt| prompt.has_verb_in(classes))
    }

    /// Returns the chat's options of this `kind`. An option's `role` overrides every label.
    pub fn find_options(&self, kind: OptionKind) -> Vec<Item<'m>> {
        use Evidence::*;
        let Some(list) = self.lattice.context.chat_list() else { return Vec::new() };
        let has_any = |expected: &[Evidence]| self.get_evidence().iter().any(|(_, found)| expected.contains(found));
        let (yes_role, no_role) = (Role(OptionRole::Yes), Role(OptionRole::No));
        let by_priority: &[Evidence] = match kind {
            OptionKind::Yes if has_any(&[Permanent]) && has_any(&[Once]) => &[Once],
            // An option that the prompt offers is the yes if it is alone, or beside a no: [Subscribe, No thanks].
            OptionKind::Yes if list.len() == 1 || (list.len() == 2 && has_any(&[no_role, NoLabel])) => {
                &[yes_role, YesWord, RestatesPrompt, YesLabel, PromptVerb, CancelAsPromptVerb, Offered]
            }
            OptionKind::Yes if list.len() == 2 || has_any(&[no_role, NoLabel, CancelLabel]) => {
                &[yes_role, YesWord, RestatesPrompt, YesLabel, PromptVerb, CancelAsPromptVerb]
            }
            OptionKind::Yes if has_any(&[YesLabel]) => &[yes_role, YesWord, RestatesPrompt, YesLabel],
            OptionKind::Yes => &[yes_role, YesWord],
            OptionKind::PermanentYes => &[Permanent],
            // In [Reschedule, Cancel], "Cancel" is an action.
            OptionKind::No
                if has_any(&[yes_role, YesWord, RestatesPrompt, YesLabel, PromptVerb, Permanent])
                    || list.has_destructive_item() =>
            {
                &[no_role, NoLabel, CancelLabel]
            }
            OptionKind::No => &[no_role, NoLabel],
            OptionKind::NoneOfThese => &[NoneLabel],
            OptionKind::More => &[MoreLabel],
        };
        let mut options = by_priority.iter().map(|expected| self.list_options_with(*expected));
        let mut options = options.find(|options| !options.is_empty()).unwrap_or_default();
        options.retain(|option| matches!(kind, OptionKind::Yes | OptionKind::PermanentYes) || !option.is_destructive());
        options
    }

    /// Returns the Cancel of "Cancel your order?" [Confirm, Cancel], whose label means both yes and no.
    pub fn find_ambiguous_cancel_option(&self) -> Option<Item<'m>> {
        let option = self.list_options_with(Evidence::CancelAsPromptVerb).pop()?;
        self.find_options(OptionKind::Yes).iter().any(|yes| *yes != option).then_some(option)
    }

    fn list_options_with(&self, expected: Evidence) -> Vec<Item<'m>> {
        let indexes = self.get_evidence().iter().filter(|(_, found)| *found == expected).map(|(index, _)| *index);
        indexes.filter_map(|index| self.lattice.context.chat_list()?.get(index)).collect()
    }

    fn get_evidence(&self) -> &[(usize, Evidence)] {
        self.evidence.get_or_init(|| {
            self.lattice.context.chat_list().map(|list| self.classify_options(list)).unwrap_or_default()
        })
    }

    fn classify_options(&self, list: &List) -> Vec<(usize, Evidence)> {
        let (kind, prompt): (_, Option<Prompt>) = (self.get_kind(), self.lattice.get_prompt());
        let options = list.items().enumerate().skip(list.len().saturating_sub(MAX_CLASSIFIED_OPTIONS));
        let classify = |(index, option): (usize, Item)| {
            let label = self.lattice.message.labels.get_label_prefix(option.label());
            let role = option.as_option().and_then(|option| option.role);
            classify_option(&label, role, kind, prompt).map(move |evidence| (index, evidence))
        };
        options.flat_map(classify).collect()
    }
}
