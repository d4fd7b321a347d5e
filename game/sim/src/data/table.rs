//! Things that data files name, and the typed ids that stand for those names in play.

use std::{collections::BTreeMap, fmt, marker::PhantomData, ops::Index};

use serde::{
    Deserialize, Deserializer,
    de::{Error, MapAccess, Visitor},
};

pub struct Id<T>(u16, PhantomData<fn() -> T>);

impl<T> Id<T> {
    /// The thing's place in its table.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

// Derives would ask the same of `T`.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

pub struct Table<T> {
    /// What one row is called in a message.
    noun: &'static str,
    rows: Vec<(String, T)>,
}

impl<T> Table<T> {
    pub(super) fn new(noun: &'static str, rows: impl IntoIterator<Item = (String, T)>) -> Self {
        Self { noun, rows: rows.into_iter().collect() }
    }

    /// The id for a name, or a cause that lists the names there are.
    pub fn find(&self, name: &str) -> Result<Id<T>, String> {
        self.ids().find(|&id| self.name(id) == name).ok_or_else(|| {
            let known: Vec<_> = self.ids().map(|id| self.name(id)).collect();
            format!("unknown {} `{name}`, expected one of: {}", self.noun, known.join(", "))
        })
    }

    pub fn name(&self, id: Id<T>) -> &str {
        &self.rows[id.index()].0
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.rows.iter().map(|(name, row)| (name.as_str(), row))
    }

    pub(super) fn get_mut(&mut self, id: Id<T>) -> &mut T {
        &mut self.rows[id.index()].1
    }

    pub fn ids(&self) -> impl Iterator<Item = Id<T>> + use<T> {
        (0..self.rows.len()).map(|index| Id(index as u16, PhantomData))
    }
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.rows[id.index()].1
    }
}

/// A table as its file has it. A plain map would let a row that was copied, and not renamed, take the first one's place.
pub(super) struct Rows<T>(pub BTreeMap<String, T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Rows<T> {
    fn deserialize<D: Deserializer<'de>>(file: D) -> Result<Self, D::Error> {
        file.deserialize_map(Self(BTreeMap::new()))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Rows<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map from names to rows")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(name) = rows.next_key::<String>()? {
            if self.0.contains_key(&name) {
                return Err(A::Error::custom(format!("`{name}` is here twice")));
            }
            self.0.insert(name, rows.next_value()?);
        }
        Ok(self)
    }
}
