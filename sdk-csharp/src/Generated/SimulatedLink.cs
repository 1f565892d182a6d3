// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

using System;
using Detent.Interop;

namespace Detent
{
    /// <summary>
    /// A bad network between the sessions of one program. It has a clock of its own, so a test runs as fast as it can
    /// compute, and the same way each time.
    /// </summary>
    /// <remarks>When it is disposed: Destroys a link.</remarks>
    public sealed unsafe partial class SimulatedLink : NativeResource
    {
        internal SimulatedLink(DetentSimulatedLink native) => Adopt(native.bits);

        /// <summary>Creates a link between any peers.</summary>
        public SimulatedLink(LinkConditions conditions = default)
        {
            Abi.Check();
            conditions.FillInDefaults();
            DetentSimulatedLink result = default;
            Errors.Check(Imports.detent_simulated_link_create((DetentLinkConditions*)&conditions, &result));
            Adopt(result.bits);
        }

        /// <summary>Whether the link exists: it was created, and has not been destroyed.</summary>
        public bool IsValid
        {
            get
            {
                bool result = default;
                Errors.CheckUnlessStale(Imports.detent_simulated_link_is_valid(
                    new DetentSimulatedLink { bits = NativeResource.BitsOrZero(this) }, (byte*)&result));
                GC.KeepAlive(this);
                return result;
            }
        }

        /// <summary>Changes how a link treats packets from now on.</summary>
        public void SetConditions(LinkConditions conditions)
        {
            conditions.FillInDefaults();
            Errors.Check(Imports.detent_simulated_link_set_conditions(ToNative(), (DetentLinkConditions*)&conditions));
            GC.KeepAlive(this);
        }

        /// <summary>Loses all that a peer sends or is sent, for some seconds from now.</summary>
        public void Stall(uint peer, double seconds)
        {
            Errors.Check(Imports.detent_simulated_link_stall(ToNative(), peer, seconds));
            GC.KeepAlive(this);
        }

        /// <summary>Lets some seconds pass. Call it once a frame, however many sessions there are.</summary>
        public void Update(double seconds)
        {
            Errors.Check(Imports.detent_simulated_link_update(ToNative(), seconds));
            GC.KeepAlive(this);
        }

        /// <summary>Gives a session the packets that have reached its peer.</summary>
        public void Receive(Session session)
        {
            Errors.ThrowIfNull(session, nameof(session));
            Errors.Check(Imports.detent_simulated_link_receive(ToNative(), session.ToNative()));
            GC.KeepAlive(this);
            GC.KeepAlive(session);
        }

        /// <summary>Takes a session's packets, and puts them on their way.</summary>
        public void Send(Session session)
        {
            Errors.ThrowIfNull(session, nameof(session));
            Errors.Check(Imports.detent_simulated_link_send(ToNative(), session.ToNative()));
            GC.KeepAlive(this);
            GC.KeepAlive(session);
        }

        internal DetentSimulatedLink ToNative() => new DetentSimulatedLink { bits = BitsOrThrow() };

        private protected override void Destroy(ulong bits) =>
            _ = Imports.detent_simulated_link_destroy(new DetentSimulatedLink { bits = bits });
    }
}
