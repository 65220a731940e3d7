//! Recognizes a label or a command phrase that removes something, for inferring `destructive`.

use crate::{
    grammar::{BuiltinRule, Language},
    text::{NormalizedText, truncate_label},
};

/// Whether `phrase` starts with a removal verb, or ends with one in a language that puts the verb last.
pub(crate) fn has_removal_verb(phrase: &str, language: &Language) -> bool {
    let vocabulary = &language.vocabulary;
    let find_word = |word: &str| match word.is_ascii() {
        true => vocabulary.find_word(&word.to_ascii_lowercase(), word),
        false => vocabulary.find_word(NormalizedText::new(word).key(), word),
    };
    let mut words =
        truncate_label(phrase).split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    vocabulary.matches_rule(words.next().and_then(find_word), BuiltinRule::LeadingRemovalVerb)
        || vocabulary.matches_rule(words.next_back().and_then(find_word), BuiltinRule::TrailingRemovalVerb)
}
