//! The game's sounds, as notes for the shell to synthesise.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Step,
    /// The jump's place in its chain, from one.
    Jump(usize),
    Crown,
    Refusal,
    Win,
    Loss,
    Draw,
}

/// A sine tone that starts sharply and dies away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub hertz: f32,
    pub delay_s: f64,
    pub length_s: f64,
    pub loudness: f32,
}

/// Two octaves of a pentatonic scale, so that any run of jumps is a tune.
const SCALE: [f32; 10] =
    [523.3, 587.3, 659.3, 784.0, 880.0, 1046.5, 1174.7, 1318.5, 1568.0, 1760.0];

impl Sound {
    pub fn notes(self) -> Vec<Note> {
        match self {
            Sound::Step => clink(),
            Sound::Jump(count) => {
                // Each jump runs up the scale from the first: one note, then two, then three.
                let run = &SCALE[..count.clamp(1, SCALE.len())];
                [clink(), tune(run, 0.2 / run.len() as f64)].concat()
            }
            Sound::Crown => [clink(), tune(&[784.0, 1046.5, 1318.5, 1568.0], 0.07)].concat(),
            Sound::Refusal => tune(&[233.1, 196.0], 0.09),
            Sound::Win => {
                tune(&[523.3, 659.3, 784.0, 1046.5, 784.0, 1046.5, 1318.5, 1568.0, 2093.0], 0.1)
            }
            Sound::Loss => tune(&[440.0, 349.2, 293.7], 0.18),
            Sound::Draw => tune(&[440.0, 523.3, 440.0], 0.16),
        }
    }

    /// How long the device buzzes, in milliseconds.
    pub fn buzz_ms(self) -> u32 {
        match self {
            Sound::Step => 6,
            Sound::Jump(_) => 14,
            Sound::Crown | Sound::Refusal => 35,
            Sound::Win | Sound::Loss | Sound::Draw => 70,
        }
    }
}

/// A soft knock under partials that are not harmonics, which is what makes metal sound like metal.
fn clink() -> Vec<Note> {
    [(210.0, 0.05, 0.16), (2350.0, 0.11, 0.05), (3590.0, 0.08, 0.035), (5430.0, 0.05, 0.02)]
        .map(|(hertz, length_s, loudness)| Note { hertz, delay_s: 0.0, length_s, loudness })
        .to_vec()
}

fn tune(pitches: &[f32], beat_s: f64) -> Vec<Note> {
    let note = |(beat, &hertz): (usize, &f32)| Note {
        hertz,
        delay_s: beat as f64 * beat_s,
        length_s: beat_s + 0.16,
        loudness: 0.13,
    };
    pitches.iter().enumerate().map(note).collect()
}
