#pragma once

#include "Logic/Running/DetentOwned.h"
#include "Logic/Running/DetentRunner.h"

#include <string>

/** Carries a match's packets: over UDP, over a simulated link, or else through the game. */
class FDetentTransport
{
public:
	explicit FDetentTransport(IDetentGame& InGame) : Game(InGame) {}

	DetentStatus OpenUdp(const std::string& LocalAddress);
	DetentStatus OpenLink(const DetentLinkConditions& Conditions);
	void Close();

	/** Call it once a frame, however many sessions there are. */
	void Update(double Seconds) const;
	void Receive(DetentSession Session) const;
	void Send(DetentSession Session);

	/** Each is zero unless it is open. */
	DetentUdpTransport GetUdp() const { return Udp; }
	DetentSimulatedLink GetLink() const { return Link; }

private:
	void SendThroughGame(DetentSession Session);

	IDetentGame& Game;
	TDetentOwned<DetentUdpTransport, detent_udp_transport_destroy> Udp;
	TDetentOwned<DetentSimulatedLink, detent_simulated_link_destroy> Link;
	TDetentOwned<DetentPacket, detent_packet_destroy> Packet;
	std::vector<uint8_t> PacketBytes;
};
