//! The list of entities, which is nearly all of an arm's file.

use super::{MAX_KINDS, MAX_NAME_BYTES};
use crate::levers::Point;
use crate::levers::geometry::MAX_MAGNITUDE;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serializer};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

const MAX_ENTITIES: usize = 10_000_000;

/// The list of entities, sorted by kind as it is read, so that no name is kept twice.
#[derive(Default)]
pub(super) struct Entities(pub BTreeMap<String, Vec<Point>>);

#[derive(Deserialize)]
#[serde(expecting = "an entity, which is [kind, x, y]")]
struct EntityRow<'a>(#[serde(borrow)] Cow<'a, str>, f64, f64);

impl Entities {
    fn add(&mut self, EntityRow(kind, x, y): EntityRow) -> Result<(), String> {
        if x.abs().max(y.abs()) > MAX_MAGNITUDE {
            return Err(format!(
                "an entity lies more than {MAX_MAGNITUDE:e} from zero"
            ));
        }
        // Adding zero turns −0 into 0, which is the same place.
        let point = Point {
            x: x + 0.0,
            y: y + 0.0,
        };
        if let Some(points) = self.0.get_mut(&*kind) {
            points.push(point);
        } else if kind.len() > MAX_NAME_BYTES {
            return Err(format!("a kind is named in over {MAX_NAME_BYTES} bytes"));
        } else if self.0.len() == MAX_KINDS {
            return Err(format!("an arm has at most {MAX_KINDS} kinds"));
        } else {
            self.0.insert(kind.into(), vec![point]);
        }
        Ok(())
    }
}

impl<'de> Deserialize<'de> for Entities {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Entities {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of entities")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        for _ in 0..=MAX_ENTITIES {
            match list.next_element()? {
                Some(entity) => self.add(entity).map_err(de::Error::custom)?,
                None => return Ok(self),
            }
        }
        let cause = format!("an arm has at most {MAX_ENTITIES} entities");
        Err(de::Error::custom(cause))
    }
}

/// Writes the entities of all kinds as one list of `[kind, x, y]`.
pub(super) fn as_one_list<S: Serializer>(
    entities: &BTreeMap<String, Vec<Point>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let list = entities
        .iter()
        .flat_map(|(kind, points)| points.iter().map(move |at| (kind, at.x, at.y)));
    serializer.collect_seq(list)
}
