//! A self-play game on disk, and the training positions that it yields.

use draughts_core::eval::network::Material;
use draughts_core::{Color, Position, Variant};

use super::sample::{Sample, expected_result};

/// How much of a target comes from what followed rather than from the position's own search.
const FORESIGHT: f32 = 0.75;

/// How a move was chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Searched(i16),
    Forced,
    /// Partly by chance, so what follows says little about what came before.
    Explored,
}

#[derive(Debug, Default, PartialEq)]
pub struct Record {
    /// Each move's place among the legal moves.
    pub moves: Vec<(u8, Choice)>,
    /// In half points, for the side to move after the last move.
    pub result: u8,
}

impl Record {
    /// Three bytes for the length and result, then three for each move.
    pub fn write(&self, bytes: &mut Vec<u8>) {
        bytes.push(self.result);
        bytes.extend((self.moves.len() as u16).to_le_bytes());
        for &(place, choice) in &self.moves {
            let score = match choice {
                Choice::Searched(score) => score,
                Choice::Forced => i16::MAX,
                Choice::Explored => i16::MIN,
            };
            bytes.push(place);
            bytes.extend(score.to_le_bytes());
        }
    }

    pub fn read_all(bytes: &[u8]) -> Option<Vec<Record>> {
        let (mut triples, []) = bytes.as_chunks::<3>() else { return None };
        let mut records = Vec::new();
        while let Some((&[result, length @ ..], rest)) = triples.split_first() {
            let moves;
            (moves, triples) = rest.split_at_checked(u16::from_le_bytes(length).into())?;
            let read = |&[place, score @ ..]: &[u8; 3]| match i16::from_le_bytes(score) {
                i16::MAX => (place, Choice::Forced),
                i16::MIN => (place, Choice::Explored),
                score => (place, Choice::Searched(score)),
            };
            records.push(Record { moves: moves.iter().map(read).collect(), result });
        }
        Some(records)
    }

    /// Adds each searched position with no capture to make. Its target blends the scores of the
    /// searches that followed, fading with distance, and at last the result.
    pub fn add_samples(&self, variant: Variant, samples: &mut Vec<Sample>) -> Option<()> {
        let mut position = Position::start(variant);
        let mut played = Vec::with_capacity(self.moves.len());
        for &(place, choice) in &self.moves {
            let next = *position.legal_moves().get(usize::from(place))?;
            played.push((position, next.is_capture(), choice));
            position = position.play(next);
        }
        let mut outlook = Some(match self.result {
            1 => expected_result(hope(&position)),
            result => f32::from(result) / 2.0,
        });
        for (position, captures, choice) in played.into_iter().rev() {
            outlook = outlook.map(|theirs| 1.0 - theirs);
            match choice {
                Choice::Forced => {}
                Choice::Explored => outlook = None,
                Choice::Searched(score) => {
                    let now =
                        expected_result(if score == 0 { hope(&position) } else { score.into() });
                    let target = now + FORESIGHT * (outlook.unwrap_or(now) - now);
                    outlook = Some(target);
                    samples.extend((!captures).then_some(Sample { position, target }));
                }
            }
        }
        Some(())
    }
}

/// The points that a drawn ending is worth. A defender may yet go wrong, so pieces are worth keeping.
fn hope(position: &Position) -> i32 {
    let has_kings = Color::ALL.into_iter().any(|side| !position.kings(side).is_empty());
    if has_kings { (Material::of(position).lead / 30).clamp(-20, 20) } else { 0 }
}
