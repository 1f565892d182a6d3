//! Unsound packets, and the transports.

use crate::rig::*;
use std::net::UdpSocket;
use xxhash_rust::xxh3::xxh3_64;

/// Malformed, oversized and foreign packets.
fn faults(session: &Session) -> [u64; 3] {
    let statistics = session.statistics();
    [statistics.malformed_packets, statistics.oversized_packets, statistics.foreign_packets]
}

fn first_packet(settings: &SessionSettings) -> Vec<u8> {
    Session::new(&small_world(), settings).unwrap().poll_packet().unwrap().bytes
}

#[test]
fn unsound_packets_are_counted_by_their_kind_and_change_nothing() {
    let mut game = Match::new(&[0, 1], link(30, 0, 0.0));
    game.run(50);
    game.peer(1).update();
    let sound = game.peer(1).session.poll_packet().unwrap().bytes;
    let mut other_match = SessionSettings::new(&[0, 1], 1);
    other_match.match_id = 5;
    let session = &mut game.peer(0).session;
    for index in 3..sound.len() {
        let mut altered = sound.clone();
        altered[index] ^= 1 << (index % 8);
        session.push_packet(1, &altered);
        session.push_packet(1, &sound[..index]);
    }
    session.push_packet(1, &[sound.clone(), vec![0; 1_200]].concat());
    for (peer, bytes) in [(1, &b""[..]), (1, b"GET / HTTP/1.1"), (1, &first_packet(&other_match)), (2, &sound)] {
        session.push_packet(peer, bytes);
    }
    assert_eq!(faults(session), [2 * (sound.len() as u64 - 3), 1, 4]);
    game.run(100);
    let [first, second] = [0, 1].map(|peer| game.peer(peer).session.checksum_at(130).unwrap());
    assert_eq!(first, second);
}

/// Alters the message behind the envelope, and makes the hash fit, so that the checks behind that are reached.
fn forge(packet: &[u8], rng: &mut Rng) -> Vec<u8> {
    const ENVELOPE: usize = 21;
    let mut bytes = packet[..packet.len() - 4].to_vec();
    let start = ENVELOPE + rng.below((bytes.len() - ENVELOPE) as u64) as usize;
    let (length, value) =
        ([1, 1, 4, 8][rng.below(4) as usize], [0, 1, 0xff, rng.next_u32() as u8][rng.below(4) as usize]);
    bytes[start..].iter_mut().take(length).for_each(|byte| *byte = value);
    bytes.extend((xxh3_64(&bytes) as u32).to_le_bytes());
    bytes
}

#[test]
fn a_faulty_peer_can_spoil_a_match_but_cannot_make_a_session_panic() {
    let mut malformed = 0;
    for seed in seeds(60) {
        let (mut rng, mut game) = (Rng::new(seed), Match::empty(&[0, 1, 2], link(0, 0, 0.0)));
        game = game.with(|settings| settings.late_peers = vec![2]);
        game.run([0, 320][seed as usize % 2]);
        [2, 9].into_iter().for_each(|peer| game.enter(peer));
        let rarity = [3, 30, 300][rng.below(3) as usize];
        for from in [0, 1, 2, 9].into_iter().cycle().take(800) {
            game.peer(from).update();
            while let Some(Packet { peer, bytes, .. }) = game.peer(from).session.poll_packet() {
                let bytes = if rng.below(rarity) == 0 { forge(&bytes, &mut rng) } else { bytes };
                assert!(bytes.len() <= limits::MAX_PACKET_SIZE as usize);
                game.peer(peer).session.push_packet(from, &bytes);
            }
        }
        malformed += game.peers.values().map(|peer| faults(&peer.session)[0]).sum::<u64>();
    }
    assert!(malformed > 0);
}

#[test]
fn the_simulated_link_loses_its_share_and_takes_its_time() {
    let mut conditions = LinkConditions::default();
    (conditions.latency, conditions.loss) = (milliseconds(100), 0.25);
    let mut game = Match::new(&[0, 1], conditions);
    game.run(6);
    assert_eq!(game.peer(0).session.statistics().packets_received, 0);
    game.run(2_000);
    let [sent, received] = [1, 0].map(|peer| game.peer(peer).session.statistics());
    let share = received.packets_received as f64 / sent.packets_sent as f64;
    assert!((share - 0.75).abs() < 0.03, "{share}");
}

#[test]
fn udp_carries_a_match_learns_a_spectator_and_drops_strangers() {
    let mut sockets = [(); 3].map(|()| UdpTransport::bind("127.0.0.1:0").unwrap());
    let addresses = sockets.each_ref().map(|socket| socket.local_address().unwrap());
    for socket in &mut sockets {
        (0..2).for_each(|peer| socket.set_peer_address(peer, addresses[peer as usize]).unwrap());
    }
    assert!(sockets[0].set_peer_address(1, "[::1]:9").unwrap_err().to_string().contains("IPv4"));
    let stranger = UdpSocket::bind("127.0.0.1:0").unwrap();
    for bytes in [first_packet(&SessionSettings::new(&[0, 1], 1)), vec![0; 3_000]] {
        stranger.send_to(&bytes, addresses[0]).unwrap();
    }
    let mut peers = [0, 1, 2].map(|peer| Peer::new(small_world(), &SessionSettings::new(&[0, 1], peer)));
    for _ in 0..300 {
        for (peer, socket) in peers.iter_mut().zip(&mut sockets) {
            socket.receive(&mut peer.session);
            peer.update();
            socket.send(&mut peer.session);
        }
        std::thread::yield_now();
    }
    assert_eq!(
        peers.each_ref().map(|peer| peer.session.checksum_at(100).unwrap()),
        [peers[0].replay().checksum_at(100).unwrap(); 3]
    );
    assert_eq!(faults(&peers[0].session), [0, 1, 1]);
}
