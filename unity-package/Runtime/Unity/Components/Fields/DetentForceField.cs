using System.Collections.Generic;
using System.Linq;
using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Acts on the dynamic bodies that it reaches. A disabled one is baked switched off.</summary>
    /// <remarks>
    /// Its vectors are along its own axes. Scale changes its region and its radii, and not its strength.
    /// </remarks>
    public abstract class DetentForceField : DetentComponent
    {
        [Tooltip("It reaches the bodies whose centres are inside.")]
        public FieldRegion region = FieldRegion.Everywhere;

        [Tooltip("Of a box.")]
        public FixedVector3 regionSize = new(1, 1, 1);

        [Tooltip("Of a sphere or a cylinder.")]
        public FixedNumber regionRadius = 0.5m;

        [Tooltip("Of a cylinder, along Y.")]
        public FixedNumber regionHeight = 2;

        [Tooltip("The layers that it acts on.")]
        public LayerMask affectedLayers = ~0;

        [Tooltip("If there are any, it acts only on these.")]
        public List<DetentBody> affectedBodies = new();

        /// <summary>Whether it acts.</summary>
        public bool isOn
        {
            get => ReadField().GetDef().Enabled;
            set
            {
                FieldDef def = ReadField().GetDef();
                def.Enabled = value;
                WriteField().SetDef(def);
            }
        }

        internal override bool IsBakedWhileDisabled => true;

        /// <summary>Moves it, in a tick. A field does not follow its object.</summary>
        public void Move(Vec3 position, Quat rotation)
        {
            FieldDef def = ReadField().GetDef();
            (def.Position, def.Rotation) = (position, rotation);
            WriteField().SetDef(def);
        }

        internal override void Describe(Baker baker)
        {
            (Origin origin, Frame frame) = (baker.OriginOf(this), baker.FrameOf(transform));
            object[] bodies = affectedBodies.Where(body => body != null).Select(baker.IdOf).Distinct().OrderBy(id => id)
                .Select(id => baker.Scene.IndexOfBody(origin, id)).ToArray<object>();
            baker.Scene.AddField(origin, frame.Pose, new JsonObject
            {
                DescribeType(frame),
                { "region", DescribeRegion(frame)?.Shape },
                { "mask", Authored.AllBut(~affectedLayers.value) },
                { "bodies", affectedBodies.Count == 0 ? null : bodies },
                { "enabled", enabled ? null : false },
            });
        }

        /// <summary>Null for everywhere.</summary>
        private PlacedShape DescribeRegion(Frame frame) => region switch
        {
            FieldRegion.Sphere => Primitives.Sphere(frame, Vec3.Zero, regionRadius),
            FieldRegion.Box => Primitives.Box(frame, Vec3.Zero, regionSize),
            FieldRegion.Cylinder =>
                Primitives.Cylinder(frame, Vec3.Zero, Axis.Y, regionHeight, regionRadius, regionRadius),
            _ => null,
        };

        private protected abstract JsonObject DescribeType(Frame frame);
    }
}
