#include "Logic/Running/DetentTransport.h"

#include "Logic/Running/DetentLists.h"

DetentStatus FDetentTransport::OpenUdp(const std::string& LocalAddress)
{
	return detent_udp_transport_create(LocalAddress.c_str(), Udp.Receive());
}

DetentStatus FDetentTransport::OpenLink(const DetentLinkConditions& Conditions)
{
	return detent_simulated_link_create(&Conditions, Link.Receive());
}

void FDetentTransport::Close()
{
	Udp.Reset();
	Link.Reset();
}

void FDetentTransport::Update(double Seconds) const
{
	if (Link.IsSet())
	{
		detent_simulated_link_update(Link, Seconds);
	}
}

void FDetentTransport::Receive(DetentSession Session) const
{
	if (Udp.IsSet())
	{
		detent_udp_transport_receive(Udp, Session);
	}
	else if (Link.IsSet())
	{
		detent_simulated_link_receive(Link, Session);
	}
}

void FDetentTransport::Send(DetentSession Session)
{
	if (Udp.IsSet())
	{
		detent_udp_transport_send(Udp, Session);
	}
	else if (Link.IsSet())
	{
		detent_simulated_link_send(Link, Session);
	}
	else
	{
		SendThroughGame(Session);
	}
}

void FDetentTransport::SendThroughGame(DetentSession Session)
{
	if (!Packet.IsSet())
	{
		detent_packet_create(Packet.Receive());
	}
	DetentBool bHasPacket = 0;
	while (detent_session_poll_packet(Session, Packet, &bHasPacket) == DETENT_STATUS_OK && bHasPacket != 0)
	{
		uint32_t Peer = 0;
		detent_packet_get_peer(Packet, &Peer);
		DetentLists::Read(PacketBytes, detent_packet_get_bytes, Packet.Get());
		Game.SendPacket(Peer, PacketBytes);
	}
}
