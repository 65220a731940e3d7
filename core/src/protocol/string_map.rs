//! A JSON object with arbitrary keys.

use std::{collections::BTreeMap, fmt, marker::PhantomData};

use serde::{Deserialize, Deserializer, de};

/// A map in the order of its keys, in which the last of equal keys wins.
///
/// The tree holds indexes rather than values, so that its code is compiled once and not for each `T`.
#[derive(Debug)]
pub struct StringMap<T> {
    indexes: BTreeMap<String, usize>,
    values: Vec<T>,
}

impl<T> StringMap<T> {
    pub fn get(&self, key: &str) -> Option<&T> {
        self.values.get(*self.indexes.get(key)?)
    }

    pub fn contains_key(&self, key: &str) -> bool {
        self.indexes.contains_key(key)
    }

    pub fn is_empty(&self) -> bool {
        self.indexes.is_empty()
    }

    pub fn keys(&self) -> impl Iterator<Item = &String> {
        self.indexes.keys()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &T)> {
        self.indexes.iter().filter_map(|(key, index)| Some((key, self.values.get(*index)?)))
    }

    fn insert(&mut self, key: String, value: T) {
        self.indexes.insert(key, self.values.len());
        self.values.push(value);
    }
}

impl<T> Default for StringMap<T> {
    fn default() -> Self {
        Self { indexes: BTreeMap::new(), values: Vec::new() }
    }
}

impl<T> FromIterator<(String, T)> for StringMap<T> {
    fn from_iter<I: IntoIterator<Item = (String, T)>>(entries: I) -> Self {
        let mut map = Self::default();
        entries.into_iter().for_each(|(key, value)| map.insert(key, value));
        map
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for StringMap<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(StringMapVisitor(PhantomData))
    }
}

struct StringMapVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> de::Visitor<'de> for StringMapVisitor<T> {
    type Value = StringMap<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut map = StringMap::default();
        while let Some((key, value)) = entries.next_entry()? {
            map.insert(key, value);
        }
        Ok(map)
    }
}
