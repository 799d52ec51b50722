//! When Hard thinks on the player's time.

use draughts_app::event::Surroundings;
use draughts_app::{Effect, Event};
use draughts_engine::protocol::{self, Order, Question};

use crate::driver::Tab;

/// The milliseconds of each order to ponder that has not been cancelled.
fn standing_orders(tab: &Tab) -> Vec<u32> {
    let mut standing = Vec::new();
    for effect in &tab.effects {
        let Effect::ToEngine(message) = effect else { continue };
        match protocol::decode(message).unwrap() {
            Order::Ponder(request) => {
                let Question::HardMove { think_ms, .. } = request.question else { panic!() };
                standing.push((request.id, think_ms));
            }
            Order::Cancel(id) => standing.retain(|order| order.0 != id),
            _ => {}
        }
    }
    standing.into_iter().map(|order| order.1).collect()
}

#[test]
fn only_hard_ponders_and_for_a_few_seconds_at_most() {
    for (address, orders) in [
        ("?opponent=hard&think=100", &[300][..]),
        ("?opponent=hard&think=2000", &[3000]),
        ("?opponent=normal", &[]),
        ("?opponent=match", &[]),
    ] {
        assert_eq!(standing_orders(Tab::open(address).play_any(2).rest()), orders, "{address}");
    }
}

#[test]
fn pondering_stops_with_the_players_move_and_while_the_page_is_hidden() {
    let mut tab = Tab::open("?opponent=hard&think=100&seed=1");
    tab.play_any(1).rest();
    for (hidden, orders) in [(true, 0), (false, 1)] {
        tab.send(Event::Surroundings(Surroundings { hidden, ..Surroundings::default() }));
        assert_eq!(standing_orders(&tab).len(), orders);
    }
    let route = tab.position().routes()[0].text(tab.app.variant());
    let [from, to] = [0, 1].map(|at| route.split(['-', 'x']).nth(at).unwrap().parse().unwrap());
    tab.drag(from, to);
    assert_eq!((tab.state(), standing_orders(&tab).len()), ("thinking", 0));
}

#[test]
fn pondering_stops_when_the_game_is_left() {
    let mut tab = Tab::open("?opponent=hard&think=100");
    tab.play_any(1).rest().menu("Analyse").rest();
    assert!(standing_orders(&tab).is_empty());
}
