//! Seeded matches in which anything may happen to any peer at any moment, also to several at once.

use crate::rig::*;

/// The last is a spectator.
const PEERS: [u32; 6] = [0, 1, 2, 3, 4, 30];

fn is_playing(peer: &Peer) -> bool {
    peer.session.state() == SessionState::Running && peer.session.settings().local_peer != PEERS[5]
}

fn disturb(game: &mut Match, rng: &mut Rng) {
    let peer = PEERS[rng.below(PEERS.len() as u64) as usize];
    // One player who is known to all must stay, or there is no match to come back to.
    let is_established =
        |it: &Peer| is_playing(it) && it.ticks.last().is_some_and(|tick| tick.input(it.player()).is_some());
    let may_go = game.peers.iter().any(|(&other, it)| other != peer && is_established(it));
    match (rng.below(4), game.peers.contains_key(&peer)) {
        (0, true) if may_go => game.leave(peer),
        (1, true) if may_go => drop(game.peers.remove(&peer)),
        (2, true) if may_go => game.enter(peer),
        (_, true) => game.link.stall(peer, milliseconds(rng.below(150))).unwrap(),
        (_, false) => game.enter(peer),
    }
}

impl Peer {
    fn player(&self) -> u32 {
        self.session.settings().local_peer
    }
}

fn reenter_missing(game: &mut Match) {
    for peer in PEERS {
        if game.peers.get(&peer).is_none_or(|peer| peer.end_reason().is_some()) {
            game.enter(peer);
        }
    }
}

fn follow(seed: u64) {
    println!("seed {seed}");
    let mut rng = Rng::new(seed);
    let mut conditions = link(rng.below(120), rng.below(40), rng.below(20) as f64 / 100.0);
    conditions.seed = seed;
    let mut game = Match { build: World::default, ..Match::empty(&[0, 1, 2, 3, 4, 2], conditions) }.with(|settings| {
        (settings.input_delay, settings.max_prediction) = (2 + rng.below(6) as u32, [0, 8, 20][rng.below(3) as usize]);
        settings.disconnect_timeout = milliseconds(2_000);
    });
    game.run(120);
    // Whoever comes from now on only joins, and never starts a match with others who have lost theirs.
    game.settings.late_peers = PEERS.to_vec();
    for _ in 0..25 {
        disturb(&mut game, &mut rng);
        game.run([0, 1, 5, 15, 60, 200][rng.below(6) as usize]);
        assert!(game.peers.values().all(|peer| peer.session.desync().is_none()), "seed {seed}");
    }
    for _ in 0..4 {
        reenter_missing(&mut game);
        game.run(400);
    }
    let reached = game.peers.values().map(|peer| peer.session.confirmed_tick()).max().unwrap();
    game.run(200);
    game.assert_agreement(reached + 1);
    assert!(game.peers.values().all(|peer| peer.player_states() == [PlayerState::Playing; 6]));
}

#[test]
fn all_who_are_there_in_the_end_agree() {
    seeds(25).for_each(follow);
}
