//! Telling the two games apart, from each other and from other kinds of draughts.

use draughts_core::Variant::{self, English, International};
use draughts_core::notation::FenError;
use draughts_core::notation::pdn::{self, Cause, Note, OtherKind};

use crate::{only, read_all_as};

#[test]
fn tags_squares_or_moves_outrank_the_preferred_game() {
    for (text, variant) in [
        ("11-15", English),
        ("32-28", International),
        ("[GameType \"21\"]", English),
        ("[GameType \"21,B,8,8,N1,0\"]", English),
        ("[GameType \"20,W,10,10,N1,0\"]", International),
        ("[GameType 20]", International),
        ("[GameType \"English\"]", English),
        ("[GameType \"?\"][Variant \"From Position\"] 32-28", International),
        ("[FEN \"W:W33:B1\"]", International),
        ("[FEN \"W:W32:B1-13\"]", International),
        ("[FEN \"W:W27:B1\"] 27-23", English),
        ("[FEN \"W:W27:B1\"] 27-22", International),
        ("[FEN \"W:W32:B1\"] 32-27 1-6 27-24", English),
        ("11-15 22-18 9-13", English),
        ("32-29", International),
        ("11-17", English),
    ] {
        for preferred in Variant::ALL {
            let record = read_all_as(text, preferred).remove(0).unwrap();
            assert_eq!((record.game.variant(), record.notes), (variant, vec![]), "{text}");
        }
    }
}

#[test]
fn where_both_games_fit_the_preferred_one_is_taken_and_noted() {
    for text in ["[Event \"a\"]", "[FEN \"W:W32:B1\"]", "[FEN \"W:W32:B1\"] 32-27 1-6"] {
        for preferred in Variant::ALL {
            let record = read_all_as(text, preferred).remove(0).unwrap();
            assert_eq!(record.game.variant(), preferred);
            assert_eq!((record.notes, record.error), (vec![Note::VariantGuessed], None));
        }
    }
}

#[test]
fn other_kinds_of_draughts_are_refused_as_such() {
    for (text, kind) in [
        ("[GameType \"25\"] 1. c3-d4", OtherKind::Named("Russian")),
        ("[GameType \"22,W,8,8,N2,1\"] 1. 21-17", OtherKind::Named("Italian")),
        ("[GameType \"23\"] 1. 11-15", OtherKind::Named("Pool")),
        ("[GameType \"40\"] 1. 32-28", OtherKind::Named("Frisian")),
        ("[GameType \"Spanish draughts\"] 1. 11-15", OtherKind::Named("Spanish")),
        ("[GameType \"20\"][Variant \"antidraughts\"] 32-28", OtherKind::Named("Antidraughts")),
        ("[GameType \"0\"] 1. e4", OtherKind::GameType(0)),
        ("[GameType \"20,W,8,8,N2,0\"]", OtherKind::GameType(20)),
        ("[GameType \"21,B,8,8,N1,1\"] 11-15", OtherKind::GameType(21)),
        ("1. c3-d4 f6-g5", OtherKind::Letters),
        ("1.a3b4", OtherKind::Letters),
        ("[FEN \"W:Wa1,Kc3:Bh8\"]", OtherKind::Letters),
        ("1. 23-19 11-14", OtherKind::WhiteOpens),
        ("1. 44-38 26-32 2. 51-44", OtherKind::LargerBoard),
    ] {
        assert_eq!(only(text).unwrap_err().cause, Cause::OtherKind(kind), "{text}");
    }
}

#[test]
fn a_lone_fen_is_told_from_pdn() {
    for text in [
        "W:W31,K32:B1",
        "\u{feff} w : b1 : w31, k32 .\r\n",
        "[FEN \"W:W31,K32:B1\"]\n",
        "\"W:W31,K32:B1\"",
        "FEN: W:W31,K32:B1",
    ] {
        for preferred in Variant::ALL {
            let record = pdn::read_position(text, preferred).unwrap().unwrap();
            assert_eq!(record.game.start().to_fen(), "W:W31,K32:B1", "{text:?}");
            assert_eq!(
                (record.game.variant(), record.notes),
                (preferred, vec![Note::VariantGuessed])
            );
        }
    }
    let large = pdn::read_position("W:W3,33:B1", English).unwrap().unwrap();
    assert_eq!(
        (large.game.variant(), large.notes),
        (International, vec![Note::ManOnCrowningRow(3)])
    );

    for text in ["", "32-28", "[Event \"a\"]", "[FEN \"W:W32:B1\"] 32-28", "W: Ann\nB: Bo\n32-28"] {
        assert_eq!(pdn::read_position(text, English), None, "{text:?}");
    }
    for (text, cause) in [
        ("W:W31", Cause::Fen(FenError::Shape)),
        ("X:W31:B1", Cause::Fen(FenError::SideToMove("X".into()))),
        ("W:W40:B40", Cause::Fen(FenError::GivenTwice(40))),
        ("W:Wa1:Bh8", Cause::OtherKind(OtherKind::Letters)),
    ] {
        assert_eq!(pdn::read_position(text, English), Some(Err(cause)), "{text}");
    }
}
