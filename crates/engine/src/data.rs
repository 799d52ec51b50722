//! The files that make the engine stronger. It plays without them.

use draughts_core::Variant;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DataName {
    /// The learned evaluation, a file of `web/data/`.
    Weights(Variant),
    /// The endgame tables, which the engine builds and the device keeps.
    Tables(Variant),
}

impl DataName {
    pub fn variant(self) -> Variant {
        let (DataName::Weights(variant) | DataName::Tables(variant)) = self;
        variant
    }

    /// The name in `web/data/` or in the device's store.
    pub fn file_name(self) -> String {
        match self {
            DataName::Weights(variant) => format!("engine-{variant}.bin"),
            DataName::Tables(variant) => format!("tables-{variant}"),
        }
    }

    pub fn from_file_name(file_name: &str) -> Option<DataName> {
        let of_game = |variant| [DataName::Weights(variant), DataName::Tables(variant)];
        Variant::ALL.into_iter().flat_map(of_game).find(|name| name.file_name() == file_name)
    }
}
