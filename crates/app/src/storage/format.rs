//! A stored form's version, and the migrations that bring earlier ones up to it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// Why a save or a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// A JSON object. Flattened into a saved struct, it keeps the fields that this release lacks.
pub type Fields = Map<String, Value>;

pub struct Format<Body: 'static> {
    /// The first turns version 1 into version 2, and so on. `None` is a damaged body.
    pub migrations: &'static [fn(Body) -> Option<Body>],
}

impl<Body> Format<Body> {
    /// The version that this release writes.
    pub fn version(&self) -> u8 {
        self.migrations.len() as u8 + 1
    }

    pub fn migrate(&self, version: u64, body: Body) -> Result<Body, Unreadable> {
        if version > self.version().into() {
            return Err(Unreadable::Newer);
        }
        let done = version.checked_sub(1).ok_or(Unreadable::Damaged)?;
        let mut to_do = self.migrations.iter().skip(done as usize);
        to_do.try_fold(body, |body, migration| migration(body)).ok_or(Unreadable::Damaged)
    }
}

impl Format<Fields> {
    pub fn read<T: DeserializeOwned>(&self, json: &str) -> Result<T, Unreadable> {
        let Ok(Value::Object(mut fields)) = serde_json::from_str(json) else {
            return Err(Unreadable::Damaged);
        };
        let version = fields.remove("version").and_then(|version| version.as_u64());
        let fields = self.migrate(version.ok_or(Unreadable::Damaged)?, fields)?;
        serde_json::from_value(Value::Object(fields)).map_err(|_| Unreadable::Damaged)
    }

    pub fn write(&self, body: &impl Serialize) -> String {
        #[derive(Serialize)]
        struct Versioned<T> {
            version: u8,
            #[serde(flatten)]
            body: T,
        }
        serde_json::to_string(&Versioned { version: self.version(), body })
            .expect("a save is an object with text for keys")
    }
}

#[test]
fn a_body_goes_through_each_later_migration_in_turn() {
    let format = Format::<u8> { migrations: &[|it| it.checked_sub(1), |it| Some(it * 10)] };
    let from = |version| format.migrate(version, 5);
    assert_eq!([from(1), from(2), from(3)], [Ok(40), Ok(50), Ok(5)]);
    assert_eq!([from(0), from(4)], [Err(Unreadable::Damaged), Err(Unreadable::Newer)]);
    assert_eq!(format.migrate(1, 0), Err(Unreadable::Damaged));
}
