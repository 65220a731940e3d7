//! The configured names that mean a panel whatever its title is: "recents", "quick links d".

use crate::{
    entities::Name,
    protocol::{Panel, Settings},
    text::{NormalizedText, truncate_label},
};

/// The `knownPanels` and `sharedPanelWords` settings, normalized.
#[derive(Debug)]
pub(super) struct KnownPanels {
    kinds: Vec<PanelKind>,
    shared_words: Vec<String>,
}

#[derive(Debug)]
struct PanelKind {
    names: Vec<String>,
    types: Vec<String>,
}

/// The panels of one kind, or those among them with one letter.
pub(super) struct PanelFamily<'k> {
    kind: &'k PanelKind,
    letter: Option<char>,
}

impl KnownPanels {
    pub fn new(settings: &Settings) -> Self {
        let to_keys = |texts: &[String]| texts.iter().map(|text| NormalizedText::new(text).key().to_owned()).collect();
        let kinds = settings
            .known_panels
            .iter()
            .map(|known| PanelKind { names: to_keys(&known.names), types: to_keys(&known.types) });
        Self { kinds: kinds.collect(), shared_words: to_keys(&settings.shared_panel_words) }
    }

    /// A trailing "panel" is optional, before and after the letter.
    pub fn find_family(&self, name: Name) -> Option<PanelFamily<'_>> {
        let find_exact_kind = |name: Name| {
            let key = name.key();
            self.kinds.iter().find(|kind| contains_key(&kind.names, key))
        };
        let find_kind = |name: Name| find_exact_kind(name).or_else(|| find_exact_kind(name.strip_panel_noun()?));
        let find_family = |name: Name| match find_kind(name) {
            Some(kind) => Some(PanelFamily { kind, letter: None }),
            None => name
                .split_trailing_letter()
                .and_then(|(name, letter)| Some(PanelFamily { kind: find_kind(name)?, letter: Some(letter) })),
        };
        find_family(name).or_else(|| find_family(name.strip_panel_noun()?))
    }

    pub fn is_shared_word(&self, name: Name) -> bool {
        contains_key(&self.shared_words, name.key())
    }
}

impl PanelFamily<'_> {
    pub fn contains(&self, panel: &Panel) -> bool {
        let normalize = |text| NormalizedText::new(truncate_label(text));
        let title = normalize(panel.label());
        let title_letter = title.get_trailing_letter();
        let name = title.get_range_key(0..title.words().len() - usize::from(title_letter.is_some()));
        let has_type =
            || panel.kind.as_deref().is_some_and(|kind| contains_key(&self.kind.types, normalize(kind).key()));
        let get_letter =
            || panel.badge.as_deref().and_then(|badge| normalize(badge).get_trailing_letter()).or(title_letter);
        (contains_key(&self.kind.names, name) || has_type()) && (self.letter.is_none() || get_letter() == self.letter)
    }
}

fn contains_key(keys: &[String], key: &str) -> bool {
    keys.iter().any(|other| other == key)
}
