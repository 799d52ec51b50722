//! How a saved game spells some of its values, for `#[serde(with)]`.

/// JavaScript would round a number of 64 bits.
pub mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(number: &u64, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(number)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}

pub mod none_as_zero {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(number: &Option<u32>, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u32(number.unwrap_or(0))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u32>, D::Error> {
        Ok(Some(u32::deserialize(from)?).filter(|&number| number > 0))
    }
}

pub mod none_as_empty {
    use serde::de::{DeserializeOwned, IntoDeserializer};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(
        choice: &Option<impl Serialize>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        match choice {
            Some(choice) => choice.serialize(to),
            None => to.serialize_str(""),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: DeserializeOwned>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        let name = Some(String::deserialize(from)?).filter(|name| !name.is_empty());
        name.map(|name| T::deserialize(name.into_deserializer())).transpose()
    }
}
