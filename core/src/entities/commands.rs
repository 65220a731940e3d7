//! The phrases of the commands that the app declares.

use crate::{
    grammar::TokenSequence,
    protocol::Settings,
    text::{NormalizedText, to_lowercase},
};

#[derive(Debug, Default)]
pub(crate) struct CommandPhrases(Vec<CommandPhrase>);

/// One phrase that invokes a declared command, with that command's settings.
#[derive(Debug)]
pub(crate) struct CommandPhrase {
    pub command_name: String,
    /// As the app wrote it.
    pub source: String,
    pub accepts_multiple_targets: bool,
    pub accepts_text: bool,
    /// Absent when the app has left it to be inferred.
    pub is_destructive: Option<bool>,
    text: NormalizedText,
}

impl CommandPhrases {
    /// Fails when two commands share a phrase.
    pub fn new(settings: &Settings) -> Result<Self, String> {
        let mut phrases: Vec<CommandPhrase> = Vec::new();
        for (name, command) in settings.commands.iter() {
            for source in [split_identifier(name)].into_iter().chain(command.phrases.iter().flatten().cloned()) {
                let text = NormalizedText::new(&source);
                match phrases.iter().find(|other| other.text.key() == text.key()) {
                    Some(other) if other.command_name == *name => {}
                    Some(other) => {
                        return Err(format!("commands.{name}: \"{source}\" is a phrase of {} too", other.command_name));
                    }
                    None => phrases.push(CommandPhrase {
                        command_name: name.clone(),
                        source,
                        accepts_multiple_targets: command.many == Some(true),
                        accepts_text: command.text == Some(true),
                        is_destructive: command.destructive,
                        text,
                    }),
                }
            }
        }
        Ok(Self(phrases))
    }

    pub fn find_by_source(&self, source: &str) -> Option<&CommandPhrase> {
        self.0.iter().find(|phrase| phrase.source == source)
    }

    /// Returns each phrase that starts at token `start`, with its end index.
    pub fn list_matches<'c>(
        &'c self,
        tokens: TokenSequence,
        start: usize,
    ) -> impl Iterator<Item = (&'c CommandPhrase, usize)> {
        self.0.iter().filter_map(move |phrase| {
            let end = start + phrase.text.words().len();
            let is_match =
                tokens.text.get_range_key(start..end) == phrase.text.key() && tokens.find_next_boundary(start) >= end;
            is_match.then_some((phrase, end))
        })
    }
}

/// Converts `markRead` or `mark_read` to "mark read".
fn split_identifier(identifier: &str) -> String {
    let mut phrase = String::new();
    for character in identifier.chars() {
        if character.is_ascii_uppercase()
            && phrase.ends_with(char::is_lowercase)
            && identifier.contains(char::is_lowercase)
        {
            phrase.push(' ');
        }
        phrase.extend(to_lowercase(if character == '_' { ' ' } else { character }));
    }
    phrase
}
