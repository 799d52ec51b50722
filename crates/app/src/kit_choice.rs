//! A board and a piece set, as the player or an address asks for them.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, json};

use crate::board::{Ground, Kit, PieceSet};

/// `None` leaves that choice to someone else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KitChoice {
    pub board: Option<&'static Ground>,
    pub pieces: Option<&'static PieceSet>,
}

impl KitChoice {
    /// `kit` with whatever is chosen here put in.
    pub fn over(self, kit: Kit) -> Kit {
        Kit {
            board: self.board.unwrap_or(kit.board),
            pieces: self.pieces.unwrap_or(kit.pieces),
            ..kit
        }
    }
}

impl Serialize for KitChoice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (board, pieces) = (self.board.map(|it| it.name), self.pieces.map(|it| it.name));
        json!({ "board": board, "pieces": pieces }).serialize(serializer)
    }
}

/// A name from a later release counts as no choice, so that the rest of the profile still opens.
impl<'de> Deserialize<'de> for KitChoice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<KitChoice, D::Error> {
        let saved = Value::deserialize(deserializer)?;
        Ok(KitChoice {
            board: saved["board"].as_str().and_then(Ground::named),
            pieces: saved["pieces"].as_str().and_then(PieceSet::named),
        })
    }
}
