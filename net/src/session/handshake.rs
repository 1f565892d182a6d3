//! Finding the match: comparing terms, and then starting it or following it.

use super::download::Download;
use super::link::{Kind, Link};
use super::message::Message;
use super::post::{Address, UNKNOWN};
use super::report::{EndReason, Ending};
use super::roster::Roster;
use super::terms::Terms;
use super::{Phase, Session};
use std::collections::BTreeMap;
use std::time::Duration;

const HELLO_INTERVAL: Duration = Duration::from_millis(100);
/// A match with fewer ticks is followed from its start, so that a spectator who came in time misses nothing.
const YOUNG_MATCH: u64 = 300;

pub struct Search {
    since: Duration,
    next_hello: Duration,
    /// The nonce of each peer that agrees and waits too, and when it was last heard.
    heard: BTreeMap<u32, (u32, Duration)>,
}

impl Search {
    pub fn new(now: Duration) -> Self {
        Self { since: now, next_hello: now, heard: BTreeMap::new() }
    }
}

impl Session {
    /// Greets the others, and starts the match if this is the first founder and all are there.
    pub(super) fn search(&mut self) {
        let Phase::Searching(search) = &mut self.phase else { return };
        search.heard.retain(|_, (_, heard_at)| self.now - *heard_at < self.settings.disconnect_timeout);
        search.heard.insert(self.post.own.peer, (self.post.own.nonce, self.now));
        let missing: Vec<u32> = self.settings.founders().filter(|peer| !search.heard.contains_key(peer)).collect();
        if missing.is_empty() && !self.has_begun && self.settings.founders().next() == Some(self.post.own.peer) {
            self.roster = Roster::found(self.settings.founders().map(|peer| (peer, search.heard[&peer].0)));
            self.follow_roster();
        } else if self.now - search.since >= self.settings.connect_timeout {
            let timeout = self.settings.connect_timeout;
            let message = format!("no match started or answered within {timeout:?}; peers not heard: {missing:?}");
            self.end(Ending::new(EndReason::ConnectTimeout, message));
        } else if self.now >= search.next_hello {
            search.next_hello = self.now + HELLO_INTERVAL;
            let hello = Message::Hello { terms: self.terms.clone(), is_resuming: self.has_begun };
            self.settings.other_peers().for_each(|peer| self.post.send(Address { peer, nonce: UNKNOWN }, &hello));
        }
    }

    pub(super) fn on_hello(&mut self, from: Address, terms: &Terms, is_resuming: bool) {
        let is_playing = matches!(self.phase, Phase::Playing);
        if *terms != self.terms {
            self.post.statistics.refusals += 1;
            self.post.send(from, &Message::Refusal { terms: self.terms.clone(), is_playing });
            self.on_refusal(from, terms, false);
        } else if let Phase::Searching(search) = &mut self.phase {
            search.heard.extend((!is_resuming).then_some((from.peer, (from.nonce, self.now))));
        } else if is_playing && self.is_leader() && !self.roster.is_present(from.peer) {
            // A peer that rejoins is answered once its earlier session has left or timed out.
            self.post
                .send(from, &Message::Underway { first_tick: self.inputs.first(), stable_tick: self.stable_tick() });
        }
    }

    /// A disagreement ends the search only if the match cannot do without that peer.
    pub(super) fn on_refusal(&mut self, from: Address, terms: &Terms, is_playing: bool) {
        let is_needed = is_playing || self.settings.founders().any(|peer| peer == from.peer);
        if let Some(refusal) = self.terms.refusal(from.peer, terms)
            && is_needed
            && !self.has_begun
            && matches!(self.phase, Phase::Searching(_))
        {
            self.end(refusal);
        }
    }

    pub(super) fn on_underway(&mut self, from: Address, first_tick: u64, stable_tick: u64) {
        if !matches!(self.phase, Phase::Searching(_)) {
            return;
        }
        let known = self.inputs.known();
        if first_tick <= known && (self.has_begun || stable_tick < known + YOUNG_MATCH) {
            self.follow(from);
        } else if self.has_begun {
            self.end(Ending::new(EndReason::Dropped, "the match's new leader no longer has the inputs that come next"));
        } else {
            self.phase = Phase::Downloading(Download::new(from, self.now));
        }
    }

    pub(super) fn follow(&mut self, source: Address) {
        self.links = [(source.peer, Link::new(source, Kind::Source, self.now, self.timeline.confirmed))].into();
        (self.phase, self.has_begun) = (Phase::Following, true);
    }

    /// Looks for the next leader, after the source has gone.
    pub(super) fn search_again(&mut self) {
        self.links.clear();
        self.phase = Phase::Searching(Search::new(self.now));
    }
}
