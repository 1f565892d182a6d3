//! The steady exchange of inputs, checksums, rosters and times.

use super::inputs::FORESIGHT;
use super::link::{Kind, Link};
use super::message::{ITEM_ROOM, Item, Message, POSITION_STEPS, Role, Status};
use super::post::{Address, Fault};
use super::roster::Standing;
use super::{Phase, Session};
use std::ops::Range;
use std::time::Duration;

/// The longest gap between two statuses to a member. One also goes out with each new input.
const MEMBER_INTERVAL: Duration = Duration::from_millis(25);
/// The gap for a follower, which keeps some ticks in hand, and for checksums, which are in no hurry.
const SLOW_INTERVAL: Duration = Duration::from_millis(45);
/// The most ticks of one player that are sent at once. The rest follow as these are acknowledged.
const MOST_TICKS: u64 = 256;
/// What an item takes besides its runs or its checksums, in bytes.
const ITEM_HEAD: usize = 14;

impl Session {
    pub(super) fn send_statuses(&mut self, has_new_input: bool) {
        for peer in self.links.keys().copied().collect::<Vec<_>>() {
            let link = &self.links[&peer];
            let is_overdue = |interval| link.status_sent_at.is_none_or(|sent_at| self.now - sent_at >= interval);
            let is_due = match link.kind {
                Kind::Member => has_new_input || is_overdue(MEMBER_INTERVAL),
                Kind::Follower => link.have.is_some() && is_overdue(SLOW_INTERVAL),
                Kind::Source => is_overdue(SLOW_INTERVAL),
            };
            if is_due {
                self.send_status(peer);
            }
        }
    }

    /// Sends a peer all that it has not acknowledged, in as many packets as that takes.
    pub(super) fn send_status(&mut self, peer: u32) {
        let link = &self.links[&peer];
        // A peer that leaves on finding a desync must give the others the means to find it too.
        let are_checksums_due = self.now - link.checksums_sent_at >= SLOW_INTERVAL || self.ending().is_some();
        let has_checksums = link.kind != Kind::Source && are_checksums_due;
        let checksums = if has_checksums { self.checksum_item(link) } else { None };
        let items = self.input_items(link).into_iter().chain(checksums);
        let (address, header) = (link.address, self.status_header(link));
        for items in pack(items) {
            self.post.send(address, &Message::Status(Status { items, ..header.clone() }));
        }
        let link = self.links.get_mut(&peer).expect("it was there a moment ago");
        link.status_sent_at = Some(self.now);
        if has_checksums {
            link.checksums_sent_at = self.now;
        }
    }

    fn status_header(&self, link: &Link) -> Status {
        let roster_digest = self.roster.digest();
        let is_roster_news = link.kind != Kind::Source && link.roster_digest != Some(roster_digest);
        Status {
            role: self.role_towards(link),
            sent_at: self.now.as_micros() as u64,
            echo: link.echo(self.now),
            position: (self.pacer.position() * POSITION_STEPS) as u64,
            have: match link.kind {
                Kind::Follower => vec![self.stable_tick(); self.seats.len()],
                Kind::Member | Kind::Source => self.inputs.ends(),
            },
            wanted_checksum: link.witness.lacking(),
            roster_digest,
            roster: is_roster_news.then(|| self.roster.clone()),
            items: Vec::new(),
        }
    }

    fn role_towards(&self, link: &Link) -> Role {
        let in_reach = u64::from(self.settings.spectator_delay + self.pacer.tick_rate.div_ceil(4));
        let has_caught_up = link.have.as_ref().is_some_and(|stable| stable[0] <= self.timeline.head + in_reach);
        match self.phase {
            Phase::Playing => Role::Member,
            Phase::Ended(_) => Role::Leaving,
            _ if has_caught_up && self.has_players() => Role::Applicant,
            _ => Role::Follower,
        }
    }

    fn input_items(&self, link: &Link) -> Vec<Item> {
        let streams = (0..).zip(&self.inputs.streams);
        let spans = streams.flat_map(|(player, stream)| {
            stream.spans(player, self.ticks_to_send(link, player.into()).unwrap_or_default(), ITEM_ROOM - ITEM_HEAD)
        });
        spans.map(Item::Inputs).collect()
    }

    fn ticks_to_send(&self, link: &Link, player: usize) -> Option<Range<u64>> {
        let (seat, stream) = (&self.seats[player], &self.inputs.streams[player]);
        let end = match link.kind {
            Kind::Source => return None,
            Kind::Follower => self.stable_tick(),
            Kind::Member if self.roster.writer_for(seat.peer) == Some(self.post.own.peer) => stream.end(),
            Kind::Member => seat.relay_until,
        };
        let start = Some(link.have.as_ref()?[player]).filter(|&start| start >= stream.first())?;
        Some(start..end.min(start + MOST_TICKS))
    }

    fn checksum_item(&self, link: &Link) -> Option<Item> {
        let first_tick = link.wanted_checksum?.max(self.timeline.first_checksum_tick());
        let checksums = (first_tick..).map_while(|tick| self.timeline.checksum_at(tick));
        let checksums: Vec<u64> = checksums.take((ITEM_ROOM - ITEM_HEAD) / size_of::<u64>()).collect();
        (!checksums.is_empty()).then_some(Item::Checksums { first_tick, checksums })
    }

    pub(super) fn on_status(&mut self, from: Address, status: &Status) {
        self.notice_admission(from, status);
        if matches!(status.role, Role::Follower | Role::Applicant) {
            self.accept_follower(from);
        }
        let (now, position, tick_rate) = (self.now, self.pacer.position(), f64::from(self.pacer.tick_rate));
        let Some(link) = self.links.get_mut(&from.peer).filter(|link| link.address == from) else {
            return self.on_stranger(from, status);
        };
        let is_latest = link.note(status, now);
        if let Some(ping) = link.ping.filter(|_| is_latest && link.kind == Kind::Member && status.role == Role::Member)
        {
            link.sample_lead(position - status.position as f64 / POSITION_STEPS - ping.as_secs_f64() / 2.0 * tick_rate);
        }
        if link.kind == Kind::Follower {
            link.upload = None;
            self.on_follower_status(from, status);
        } else {
            self.take_contents(from.peer, status);
        }
        if status.role == Role::Leaving {
            self.drop_peer(from.peer, Standing::Left);
        }
    }

    /// Any member may be the first to tell a peer that it is in the match.
    fn notice_admission(&mut self, from: Address, status: &Status) {
        let Some(roster) = &status.roster else { return };
        let is_in = |address: Address| roster.standing(address.peer, address.nonce) == Some(Standing::Present);
        if matches!(self.phase, Phase::Searching(_) | Phase::Following) && is_in(self.post.own) && is_in(from) {
            self.roster.merge(roster, true);
            self.follow_roster();
        }
    }

    fn on_stranger(&mut self, from: Address, status: &Status) {
        self.post.count(Fault::Stale);
        let was_a_member = self.roster.standing(from.peer, from.nonce).is_some();
        if was_a_member && status.role != Role::Leaving && matches!(self.phase, Phase::Playing) {
            self.send_removal(from);
        }
    }

    fn on_follower_status(&mut self, from: Address, status: &Status) {
        let have = self.links[&from.peer].have.iter().flatten();
        if have.zip(&self.inputs.streams).any(|(&next, stream)| next < stream.first()) {
            self.send_removal(from);
        } else if status.role == Role::Applicant {
            self.consider_applicant(from);
        }
    }

    fn send_removal(&mut self, to: Address) {
        self.post.send(to, &Message::Removed { peers: self.roster.present().map(|(peer, _)| peer).collect() });
    }

    fn take_contents(&mut self, peer: u32, status: &Status) {
        let link = self.links.get_mut(&peer).expect("the status came over it");
        for item in &status.items {
            match item {
                Item::Inputs(span) if self.seats[usize::from(span.player)].is_writable => {}
                Item::Inputs(span) => {
                    self.inputs.streams[usize::from(span.player)].accept(span, self.timeline.confirmed + FORESIGHT);
                }
                Item::Checksums { first_tick, checksums } => link.witness.accept(*first_tick, checksums),
            }
        }
        // A peer that no longer hears this one may be deaf to all, and then its timeouts say nothing of the others.
        let trusts_timeouts = link.silence(self.now) < self.settings.disconnect_timeout / 2;
        if status.roster.as_ref().is_some_and(|roster| self.roster.merge(roster, trusts_timeouts)) {
            self.follow_roster();
        }
    }
}

/// Items in groups that each fit a packet. There is always one group.
fn pack(items: impl Iterator<Item = Item>) -> Vec<Vec<Item>> {
    let (mut groups, mut current, mut size) = (Vec::new(), Vec::new(), 0);
    for item in items {
        let item_size = borsh::object_length(&item).expect("an item fits in memory");
        if size + item_size > ITEM_ROOM {
            groups.push(std::mem::take(&mut current));
            size = 0;
        }
        size += item_size;
        current.push(item);
    }
    groups.push(current);
    groups
}
