//! Peers that come and go.
//!
//! Each player's stream of inputs has one writer: their peer, or the leader while they are absent. A new writer waits
//! until every member has reported the same roster, and has passed on all that it had of the stream. By then nobody
//! takes anything from the old writer, so the stream cannot fork, and no confirmed tick is ever taken back.

use super::link::{Kind, Link};
use super::post::Address;
use super::report::{EndReason, Ending};
use super::roster::{Membership, Standing};
use super::{Phase, Session};

impl Session {
    pub(super) fn is_leader(&self) -> bool {
        self.roster.leader() == Some(self.post.own.peer)
    }

    fn members(&self) -> impl Iterator<Item = &Link> {
        self.links.values().filter(|link| link.kind == Kind::Member)
    }

    /// The first tick whose inputs some member lacks. Those before it outlast any member, so followers get only them.
    pub(super) fn stable_tick(&self) -> u64 {
        let known_to = |link: &Link| link.have.iter().flatten().copied().min().unwrap_or_default();
        self.members().map(known_to).fold(self.inputs.known(), u64::min)
    }

    fn is_settled(&self) -> bool {
        let digest = self.roster.digest();
        self.members().all(|link| link.roster_digest == Some(digest))
    }

    /// Brings the phase, the links and the right to write into line with a changed roster.
    pub(super) fn follow_roster(&mut self) {
        let own = self.post.own;
        if self.roster.standing(own.peer, own.nonce) != Some(Standing::Present) {
            return self.follow_roster_from_outside();
        }
        let is_starting = !std::mem::replace(&mut self.has_begun, true);
        self.phase = Phase::Playing;
        let roster = &self.roster;
        self.links.retain(|&peer, link| match roster.standing(peer, link.address.nonce) {
            Some(standing) => standing == Standing::Present,
            None => link.kind == Kind::Follower && !roster.is_present(peer),
        });
        for (peer, membership) in self.roster.clone().present().filter(|&(peer, _)| peer != own.peer) {
            self.link_member(peer, membership, is_starting);
        }
        for (seat, stream) in self.seats.iter_mut().zip(&mut self.inputs.streams) {
            if is_starting && self.roster.get(seat.peer).is_some_and(Membership::is_founder) {
                stream.expect_player();
                // No other peer has ever written this founder's own streams.
                seat.is_writable = seat.peer == own.peer;
            }
            seat.is_writable &= self.roster.writer_for(seat.peer) == Some(own.peer);
            seat.relay_until = stream.end();
        }
        self.claim_streams();
    }

    fn follow_roster_from_outside(&mut self) {
        if matches!(self.phase, Phase::Playing) {
            self.end(Ending::new(EndReason::Dropped, "the others went on without this peer"));
        } else if self.roster.leader().is_none() {
            self.end(Ending::new(EndReason::Deserted, "every player has left"));
        } else if self.links.keys().any(|&source| !self.roster.is_present(source)) {
            self.search_again();
        }
    }

    fn link_member(&mut self, peer: u32, membership: Membership, is_starting: bool) {
        let address = Address { peer, nonce: membership.nonce };
        let mut fresh = Link::new(address, Kind::Member, self.now, self.timeline.confirmed);
        let Some(link) = self.links.get_mut(&peer) else {
            // What a founder has is known without asking, which spares the first inputs a round trip.
            fresh.have = (is_starting && membership.is_founder()).then(|| self.inputs.ends());
            self.links.insert(peer, fresh);
            return;
        };
        match std::mem::replace(&mut link.kind, Kind::Member) {
            Kind::Follower => link.witness = fresh.witness,
            Kind::Source => link.lead = None,
            Kind::Member => {}
        }
    }

    /// Starts to write each stream that has become this peer's, once it has all that any member has of it.
    pub(super) fn claim_streams(&mut self) {
        for player in 0..self.seats.len() {
            let (seat, end) = (&self.seats[player], self.inputs.streams[player].end());
            let is_drained = |link: &Link| link.have.as_ref().is_some_and(|have| have[player] <= end);
            self.seats[player].is_writable = seat.is_writable
                || matches!(self.phase, Phase::Playing)
                    && self.roster.writer_for(seat.peer) == Some(self.post.own.peer)
                    && self.is_settled()
                    && self.members().all(is_drained);
        }
    }

    /// Makes sure of a link to a follower, unless this peer cannot serve it.
    pub(super) fn accept_follower(&mut self, from: Address) -> bool {
        let is_outside = !self.roster.is_present(from.peer) && self.roster.standing(from.peer, from.nonce).is_none();
        let is_served = is_outside && matches!(self.phase, Phase::Playing);
        if is_served && self.links.get(&from.peer).is_none_or(|link| link.address != from) {
            self.links.insert(from.peer, Link::new(from, Kind::Follower, self.now, self.timeline.confirmed));
        }
        is_served
    }

    /// The leader admits one applicant at a time, and only while nothing else is changing hands.
    pub(super) fn consider_applicant(&mut self, applicant: Address) {
        let mut its_seats = self.seats.iter().filter(|seat| seat.peer == applicant.peer).peekable();
        if its_seats.peek().is_some() && its_seats.all(|seat| seat.is_writable) && self.is_settled() {
            self.roster.admit(applicant.peer, applicant.nonce);
            self.follow_roster();
        }
    }

    pub(super) fn drop_silent_peers(&mut self) {
        let is_lost = |link: &&Link| link.silence(self.now) >= self.settings.disconnect_timeout;
        for peer in self.links.values().filter(is_lost).map(|link| link.address.peer).collect::<Vec<_>>() {
            self.drop_peer(peer, Standing::TimedOut);
        }
    }

    pub(super) fn drop_peer(&mut self, peer: u32, standing: Standing) {
        let Some(Link { kind, mut witness, .. }) = self.links.remove(&peer) else { return };
        // Past the inputs that have come, the match may go on in another way than it did for that peer.
        witness.forget_after(self.inputs.known());
        self.parted_witnesses.extend((!witness.is_spent()).then_some(witness));
        if kind == Kind::Source {
            self.search_again();
        }
        // A follower's own verdict counts for nothing, and must not reach the roster that it may come to share.
        if kind == Kind::Member || kind == Kind::Source && standing == Standing::Left {
            self.roster.remove(peer, standing);
            self.follow_roster();
        }
    }

    /// When a match has split, the side that was told so yields, unless it is the larger.
    pub(super) fn on_removed(&mut self, from: Address, their_side: &[u32]) {
        let Some(link) = self.links.get(&from.peer).filter(|link| link.address == from) else { return };
        let own_side = self.roster.present().filter(|(peer, _)| !their_side.contains(peer)).count();
        if link.kind == Kind::Source || link.kind == Kind::Member && their_side.len() >= own_side {
            self.end(Ending::new(EndReason::Dropped, format!("peer {} went on without this one", from.peer)));
        } else {
            self.drop_peer(from.peer, Standing::TimedOut);
        }
    }
}
