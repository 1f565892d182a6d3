//! Matches of a small game, on a simulated link.

pub use detent_core::math::{Fix128, Rng, Vec3};
pub use detent_core::{BodyHandle, World};
pub use detent_net::*;
pub use detent_samples::build::*;
use std::collections::BTreeMap;
pub use std::time::Duration;

pub const FRAME: Duration = Duration::from_nanos(16_666_667);

pub fn milliseconds(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// Two balls in space, the second with the `user_data` 7. That one stays awake, so that a nudge changes nothing else.
pub fn small_world() -> World {
    let mut world = World::default();
    let mut settings = world.settings();
    settings.gravity = Vec3::ZERO;
    world.set_settings(&settings).unwrap();
    dynamic(sphere(0.5)).at([0.0, 100.0, 0.0]).add(&mut world);
    dynamic(sphere(0.5)).with(|body| (body.user_data, body.can_sleep) = (7, false)).add(&mut world);
    world
}

pub fn ball(world: &World) -> BodyHandle {
    world.bodies().nth(1).unwrap()
}

/// Folds every input into the state, so that any wrong one shows in all later checksums.
pub fn fold_inputs(world: &mut World, tick: &Tick) {
    let bytes = tick.inputs().flat_map(|input| input.unwrap_or(b"absent"));
    let hash = bytes.fold(world.read_game_data::<u64>().unwrap(), |hash, &byte| Rng::new(hash ^ u64::from(byte)).state);
    world.write_game_data(&hash).unwrap();
    world.step();
}

pub fn link(latency: u64, jitter: u64, loss: f64) -> LinkConditions {
    let mut conditions = LinkConditions::default();
    (conditions.latency, conditions.jitter) = (milliseconds(latency), milliseconds(jitter));
    (conditions.loss, conditions.reordering, conditions.duplication) = (loss, loss, loss);
    conditions
}

pub struct Peer {
    pub world: World,
    pub session: Session,
    /// Every tick that it was handed.
    pub ticks: Vec<Tick>,
    /// The effects of all its frames.
    pub effects: Vec<Effect>,
    /// Its frame, as its own clock measures it.
    pub frame: Duration,
    /// Its players press something else after so many frames.
    pub patience: u64,
    pub rules: fn(&mut World, &Tick),
    frames: u64,
}

impl Peer {
    pub fn new(world: World, settings: &SessionSettings) -> Self {
        let mut session = Session::new(&world, settings).unwrap();
        session.start_recording_in_memory().unwrap();
        Self {
            world,
            session,
            ticks: Vec::new(),
            effects: Vec::new(),
            frame: FRAME,
            patience: 7,
            rules: fold_inputs,
            frames: 0,
        }
    }

    pub fn update(&mut self) {
        let settings = self.session.settings().clone();
        for (player, _) in (0..).zip(&settings.player_peers).filter(|(_, peer)| **peer == settings.local_peer) {
            let mut rng = Rng::with_stream(self.frames / self.patience, u64::from(player));
            let input: Vec<u8> = (0..settings.input_size).map(|_| rng.next_u32() as u8).collect();
            self.session.set_input(player, &input).unwrap();
        }
        self.frames += 1;
        self.session.update(self.frame);
        self.simulate();
        self.effects.extend_from_slice(self.session.effects());
    }

    pub fn simulate(&mut self) {
        while let Some(tick) = self.session.next_tick(&mut self.world).unwrap() {
            (self.rules)(&mut self.world, tick);
            self.ticks.push(tick.clone());
        }
    }

    pub fn replay(&self) -> Replay {
        Replay::from_bytes(self.session.recording()).unwrap()
    }

    pub fn end_reason(&self) -> Option<EndReason> {
        self.session.ending().map(|ending| ending.reason)
    }

    pub fn player_states(&self) -> Vec<PlayerState> {
        (0..).map_while(|player| self.session.player(player).ok()).map(|player| player.state).collect()
    }
}

pub struct Match {
    pub link: SimulatedLink,
    pub peers: BTreeMap<u32, Peer>,
    /// What each peer starts from.
    pub settings: SessionSettings,
    pub build: fn() -> World,
}

impl Match {
    /// A match that nobody has entered.
    pub fn empty(player_peers: &[u32], conditions: LinkConditions) -> Self {
        let (link, settings) = (SimulatedLink::new(&conditions).unwrap(), SessionSettings::new(player_peers, 0));
        Self { link, peers: BTreeMap::new(), settings, build: small_world }
    }

    pub fn new(player_peers: &[u32], conditions: LinkConditions) -> Self {
        Self::empty(player_peers, conditions).with(|_| {})
    }

    /// Changes the settings, and has every peer with a player enter, but for the late ones.
    pub fn with(mut self, change: impl FnOnce(&mut SessionSettings)) -> Self {
        change(&mut self.settings);
        let SessionSettings { player_peers, late_peers, .. } = self.settings.clone();
        player_peers.into_iter().filter(|peer| !late_peers.contains(peer)).for_each(|peer| self.enter(peer));
        self
    }

    pub fn enter(&mut self, peer: u32) {
        self.settings.local_peer = peer;
        self.peers.insert(peer, Peer::new((self.build)(), &self.settings));
    }

    pub fn peer(&mut self, peer: u32) -> &mut Peer {
        self.peers.get_mut(&peer).unwrap()
    }

    pub fn leave(&mut self, peer: u32) {
        let mut leaver = self.peers.remove(&peer).unwrap();
        leaver.session.leave();
        self.link.send(&mut leaver.session);
    }

    pub fn run(&mut self, frames: u32) {
        for _ in 0..frames {
            self.link.update(FRAME);
            for peer in self.peers.values_mut() {
                self.link.receive(&mut peer.session);
                peer.update();
                self.link.send(&mut peer.session);
            }
        }
    }

    /// Runs without the link. A packet arrives at once if `passes` lets it, given its sender, its receiver, and how
    /// many went between those before it in this frame.
    pub fn run_filtered(&mut self, frames: u32, passes: impl Fn(u32, u32, usize) -> bool) {
        for from in (0..frames).flat_map(|_| self.peers.keys().copied()).collect::<Vec<_>>() {
            self.peer(from).update();
            let mut earlier = Vec::new();
            while let Some(Packet { peer: to, bytes, .. }) = self.peer(from).session.poll_packet() {
                let place = earlier.iter().filter(|&&other| other == to).count();
                if let Some(peer) = self.peers.get_mut(&to).filter(|_| passes(from, to, place)) {
                    peer.session.push_packet(from, &bytes);
                }
                earlier.push(to);
            }
        }
    }

    /// Every peer is running and past a tick, and what it confirmed is the offline run of its inputs, and the others'.
    #[track_caller]
    pub fn assert_agreement(&self, least_tick: u64) {
        let replays: Vec<Replay> = self.peers.values().map(Peer::replay).collect();
        for (number, peer) in &self.peers {
            let (session, mut replay) = (&peer.session, peer.replay());
            assert_eq!((session.state(), session.ending()), (SessionState::Running, None), "peer {number}");
            assert!(session.confirmed_tick() >= least_tick, "peer {number} is at {}", session.confirmed_tick());
            assert!(session.desync().is_none(), "peer {number}: {:?}", session.desync());
            assert!(replays.iter().all(|other| replay.first_difference(other).is_none()), "peer {number}");
            assert_eq!(Some(verify(&mut replay, peer.rules).unwrap()), session.checksum_at(session.confirmed_tick()));
            let SessionStatistics { malformed_packets, oversized_packets, foreign_packets, .. } = session.statistics();
            assert_eq!([malformed_packets, oversized_packets, foreign_packets], [0; 3], "peer {number}");
        }
    }
}

/// Plays a whole replay, and gives its last checksum.
pub fn verify(replay: &mut Replay, rules: fn(&mut World, &Tick)) -> Result<u64> {
    let mut world = World::default();
    replay.seek(&mut world, replay.first_tick())?;
    replay.play_to(replay.last_tick())?;
    play(replay, &mut world, rules).map(|_| world.checksum())
}

/// Plays up to the replay's goal, and gives how many ticks that took.
pub fn play(replay: &mut Replay, world: &mut World, rules: fn(&mut World, &Tick)) -> Result<u64> {
    let mut count = 0;
    while let Some(tick) = replay.next_tick(world)? {
        rules(world, tick);
        count += 1;
    }
    Ok(count)
}

pub fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("DETENT_TEST_SEEDS").map_or(usual, |count| count.parse().unwrap())
}
