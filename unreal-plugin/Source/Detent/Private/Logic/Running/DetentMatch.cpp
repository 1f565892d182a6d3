#include "Logic/Running/DetentMatch.h"

#include "Logic/Running/DetentDesyncs.h"
#include "Logic/Running/DetentLists.h"

#include <algorithm>

FDetentMatchOptions::FDetentMatchOptions()
{
	detent_session_settings_default(&Settings, sizeof(Settings));
}

bool FDetentMatch::Start(const FDetentContent& Content, const FDetentMatchOptions& Options)
{
	if (!Accept(detent_tick_create(Tick.Receive()), "Starting") ||
		!AddPeer(Options.Settings.local_peer, Content, Options))
	{
		return false;
	}
	for (const uint32_t Number : Options.PlayerPeers)
	{
		if (Options.Link && FindPeer(Number) == nullptr && !AddPeer(Number, Content, Options))
		{
			return false;
		}
		// The shown session refuses the input of a remote player, and says why.
		const FPeer& Peer = Options.Link ? *FindPeer(Number) : Peers.front();
		Players.push_back({Peer.Number, {Peer.Session, static_cast<uint32_t>(Players.size())}});
	}
	ReadFrame();
	return OpenTransport(Options);
}

void FDetentMatch::Update(double Seconds)
{
	if (bIsStopped)
	{
		return;
	}
	Transport.Update(Seconds);
	const bool bIsSound =
		std::all_of(Peers.begin(), Peers.end(), [&](const FPeer& Peer) { return UpdatePeer(Peer, Seconds); });
	ReadFrame();
	if (!bIsSound)
	{
		Stop();
	}
}

void FDetentMatch::Stop()
{
	if (std::exchange(bIsStopped, true))
	{
		return;
	}
	// An ended session's first frame queues its last packets, and cancels the effects that are open.
	const FPeer& Shown = Peers.front();
	uint32_t TakenCount = 0;
	DetentBool bHasTick = 0;
	detent_session_leave(Shown.Session);
	detent_session_update(Shown.Session, 0, &TakenCount);
	detent_session_next_tick(Shown.Session, Shown.World, Tick, &bHasTick);
	Transport.Send(Shown.Session);
	Transport.Close();
	ReadFrame();
	Accept(detent_session_stop_recording(Shown.Session), "Recording");
}

DetentSessionState FDetentMatch::GetState() const
{
	DetentSessionState State = DETENT_SESSION_STATE_ENDED;
	detent_session_get_state(GetShownSession(), &State);
	return State;
}

std::string FDetentMatch::GetEndMessage() const
{
	const std::string Message = DetentLists::ReadText(detent_session_get_end_message, GetShownSession());
	const std::string SendError = DetentLists::ReadText(detent_udp_transport_get_last_send_error, Transport.GetUdp());
	return SendError.empty() ? Message : Message + " (a packet could not be sent: " + SendError + ")";
}

FDetentInputLatch* FDetentMatch::FindInput(int64_t Player)
{
	if (Player < 0 || Player >= std::ssize(Players))
	{
		Game.ReportError("Set Input",
			"there is no player " + std::to_string(Player) + " in a match of " + std::to_string(Players.size()));
		return nullptr;
	}
	return &Players[static_cast<size_t>(Player)].Input;
}

bool FDetentMatch::AddPeer(uint32_t Number, const FDetentContent& Content, const FDetentMatchOptions& Options)
{
	DetentSessionSettings Settings = Options.Settings;
	Settings.local_peer = Number;
	Settings.game_hash = Content.GetGameHash(Settings.game_hash);
	FPeer& Peer = Peers.emplace_back();
	Peer.Number = Number;
	const std::vector<uint32_t>& PlayerPeers = Options.PlayerPeers;
	return Accept(Content.CreateWorld(Peer.World), "Starting") &&
		Accept(detent_session_create(
				   Peer.World, PlayerPeers.data(), PlayerPeers.size(), &Settings, Peer.Session.Receive()),
			"Starting");
}

const FDetentMatch::FPeer* FDetentMatch::FindPeer(uint32_t Number) const
{
	const auto Found =
		std::find_if(Peers.begin(), Peers.end(), [=](const FPeer& Peer) { return Peer.Number == Number; });
	return Found == Peers.end() ? nullptr : &*Found;
}

bool FDetentMatch::OpenTransport(const FDetentMatchOptions& Options)
{
	if (Options.Link)
	{
		return Accept(Transport.OpenLink(*Options.Link), "Simulating the link");
	}
	if (!Options.UdpAddress)
	{
		return true;
	}
	bool bIsOpen = Accept(Transport.OpenUdp(*Options.UdpAddress), "Opening the socket");
	for (uint32_t Peer = 0; bIsOpen && Peer < Options.PeerAddresses.size(); ++Peer)
	{
		const std::string& Address = Options.PeerAddresses[Peer];
		bIsOpen = Address.empty() || Peer == Options.Settings.local_peer ||
			Accept(detent_udp_transport_set_peer_address(Transport.GetUdp(), Peer, Address.c_str()), "Finding a peer");
	}
	return bIsOpen;
}

bool FDetentMatch::UpdatePeer(const FPeer& Peer, double Seconds)
{
	uint32_t TakenCount = 0;
	DetentSessionState State = DETENT_SESSION_STATE_ENDED;
	Transport.Receive(Peer.Session);
	if (!Accept(detent_session_update(Peer.Session, Seconds, &TakenCount), "Updating"))
	{
		return false;
	}
	detent_session_get_state(Peer.Session, &State);
	for (FPlayer& Player : Players)
	{
		// A press from before the match is not kept for its first tick.
		if (Player.Peer == Peer.Number && (TakenCount > 0 || State != DETENT_SESSION_STATE_RUNNING))
		{
			Player.Input.Release();
		}
	}
	Transport.Send(Peer.Session);
	return SimulateDueTicks(Peer);
}

bool FDetentMatch::SimulateDueTicks(const FPeer& Peer)
{
	DetentBool bHasTick = 0;
	while (Accept(detent_session_next_tick(Peer.Session, Peer.World, Tick, &bHasTick), "Ticking"))
	{
		if (bHasTick == 0 || !Simulate(Peer.World))
		{
			return bHasTick == 0;
		}
	}
	return false;
}

void FDetentMatch::ReadFrame()
{
	DetentLists::Read(MovingPoses, detent_session_get_draw_poses, GetShownSession(), GetShownWorld());
	DetentLists::Read(NewEffects, detent_session_get_effects, GetShownSession());
	FinishFrame();

	DetentBool bIsDesynced = 0;
	detent_session_is_desynced(GetShownSession(), &bIsDesynced);
	if (bIsDesynced != 0 && !std::exchange(bHasReportedDesync, true))
	{
		Game.ReportDesync(DetentDesyncs::Describe(GetShownSession()));
	}
}
