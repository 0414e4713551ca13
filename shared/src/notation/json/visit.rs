//! Walks a JSON value as `serde_json` parses it.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::part::{Games, Part};
use super::place::Place;
use crate::notation::entry::plain_label;

pub struct Value<'a, 'options> {
    pub place: Place<'a>,
    pub games: &'a mut Games<'options>,
}

impl<'de> DeserializeSeed<'de> for Value<'_, '_> {
    type Value = Part;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Part, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value<'_, '_> {
    type Value = Part;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Part, E> {
        Ok(Part::default())
    }

    fn visit_bool<E>(self, _: bool) -> Result<Part, E> {
        Ok(Part::default())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Part, E> {
        Ok(Part::number(self.place, number))
    }

    fn visit_i64<E>(self, _: i64) -> Result<Part, E> {
        Ok(Part::default())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Part, E> {
        Ok(Part::number(self.place, number.round() as u64))
    }

    fn visit_str<E>(self, text: &str) -> Result<Part, E> {
        Ok(Part::string(self.place, text, self.games))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<Part, A::Error> {
        let mut list = Part::default();
        for index in 0.. {
            let value = Value { place: self.place.at(index), games: self.games };
            let Some(element) = elements.next_element_seed(value)? else { break };
            list.add_element(element, self.games);
        }
        Ok(list.into_list(self.place))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Part, A::Error> {
        let mut object = Part::object();
        while let Some(key) = members.next_key::<String>()? {
            let key = plain_label(&key);
            let place = self.place.under(&key);
            let member = members.next_value_seed(Value { place, games: self.games })?;
            object.add_member(place, member, self.games);
        }
        Ok(object)
    }
}
