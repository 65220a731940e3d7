//! Wraps serde_json's deserializer, to accept only an object as a struct and to record the path of an error.
//!
//! serde also accepts an array as a struct's fields in order, and `serde_path_to_error` tracks the path at every field.
//! Both add code for each struct, which browsers download. In WebAssembly the visitors are never inlined, because their
//! nearly identical instantiations compress better than one large function does.

use std::{borrow::Cow, cell::RefCell, fmt};

use serde::{
    Deserialize,
    de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor, value::StrDeserializer},
};

/// Deserializes all of `json`. An error starts with the path of its value: "events[0].type: unknown variant".
pub(super) fn deserialize_with_path<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, String> {
    let (mut deserializer, path) = (serde_json::Deserializer::from_str(json), ErrorPath::default());
    let value = T::deserialize(path.wrap(&mut deserializer)).map_err(|error| path.format_error(&error))?;
    deserializer.end().map_err(|error| path.format_error(&error))?;
    Ok(value)
}

/// Empty until an error occurs. Each enclosing array and object then prepends its segment.
#[derive(Default)]
struct ErrorPath(RefCell<String>);

impl ErrorPath {
    fn wrap<T>(&self, inner: T) -> Tracked<'_, T> {
        Tracked { inner, path: self }
    }

    #[cold]
    fn prepend_key(&self, key: &str) {
        self.0.replace_with(|path| format!(".{key}{path}"));
    }

    #[cold]
    fn prepend_index(&self, index: usize) {
        self.0.replace_with(|path| format!("[{index}]{path}"));
    }

    fn format_error(&self, error: &serde_json::Error) -> String {
        self.0.borrow().strip_prefix('.').map_or_else(|| error.to_string(), |path| format!("{path}: {error}"))
    }
}

/// A deserializer, a visitor or a seed that wraps the values nested in it.
struct Tracked<'p, T> {
    inner: T,
    path: &'p ErrorPath,
}

/// Forwards methods without wrapping their visitor, so that a path ends at such a value.
macro_rules! forward_methods {
    ($($method:ident($($parameter:ident: $type:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $($parameter: $type,)* visitor: V) -> Result<V::Value, D::Error> {
            self.inner.$method($($parameter,)* visitor)
        }
    )*};
}

type Names = &'static [&'static str];

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Tracked<'_, D> {
    type Error = D::Error;

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.inner.deserialize_option(self.path.wrap(visitor))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.inner.deserialize_seq(self.path.wrap(visitor))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.inner.deserialize_map(self.path.wrap(visitor))
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &'static str, _: Names, visitor: V) -> Result<V::Value, D::Error> {
        self.deserialize_map(visitor)
    }

    forward_methods! {
        deserialize_any() deserialize_ignored_any() deserialize_identifier() deserialize_unit() deserialize_bool()
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64() deserialize_f32() deserialize_f64()
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64()
        deserialize_char() deserialize_str() deserialize_string() deserialize_bytes() deserialize_byte_buf()
        deserialize_unit_struct(name: &'static str) deserialize_newtype_struct(name: &'static str)
        deserialize_tuple(length: usize) deserialize_tuple_struct(name: &'static str, length: usize)
        deserialize_enum(name: &'static str, variants: Names)
    }
}

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Tracked<'_, S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<S::Value, D::Error> {
        self.inner.deserialize(self.path.wrap(deserializer))
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Tracked<'_, V> {
    type Value = V::Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.inner.expecting(formatter)
    }

    fn visit_none<E: de::Error>(self) -> Result<V::Value, E> {
        self.inner.visit_none()
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<V::Value, D::Error> {
        self.inner.visit_some(self.path.wrap(deserializer))
    }

    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn visit_seq<A: SeqAccess<'de>>(self, inner: A) -> Result<V::Value, A::Error> {
        self.inner.visit_seq(Elements { inner, path: self.path, index: 0 })
    }

    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn visit_map<A: MapAccess<'de>>(self, inner: A) -> Result<V::Value, A::Error> {
        self.inner.visit_map(Entries { inner, path: self.path, key: Key::default() })
    }
}

struct Elements<'p, A> {
    inner: A,
    path: &'p ErrorPath,
    index: usize,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Elements<'_, A> {
    type Error = A::Error;

    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error> {
        self.index += 1;
        self.inner.next_element_seed(self.path.wrap(seed)).inspect_err(|_| self.path.prepend_index(self.index - 1))
    }
}

struct Entries<'p, 'de, A> {
    inner: A,
    path: &'p ErrorPath,
    key: Key<'de>,
}

/// `Cow` borrows from the input only as a field with `#[serde(borrow)]`.
#[derive(Default, Deserialize)]
#[serde(transparent)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de, A: MapAccess<'de>> Entries<'_, 'de, A> {
    /// Returns false at the end of the object. It is independent of the struct's type, so it is compiled once.
    fn read_key(&mut self) -> Result<bool, A::Error> {
        Ok(self.inner.next_key()?.map(|key| self.key = key).is_some())
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Entries<'_, 'de, A> {
    type Error = A::Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, A::Error> {
        if !self.read_key()? {
            return Ok(None);
        }
        seed.deserialize(StrDeserializer::new(&self.key.0))
            .map(Some)
            .inspect_err(|_| self.path.prepend_key(&self.key.0))
    }

    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, A::Error> {
        self.inner.next_value_seed(self.path.wrap(seed)).inspect_err(|_| self.path.prepend_key(&self.key.0))
    }
}
