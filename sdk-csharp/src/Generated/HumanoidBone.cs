// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>The bones of <c>Skeleton.CreateHumanoid</c>. Each one's number is its index.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum HumanoidBone : uint
    {
        /// <summary>The root.</summary>
        Pelvis = 0,

        /// <summary>From the waist.</summary>
        Abdomen = 1,

        /// <summary>From the lowest ribs.</summary>
        Chest = 2,

        /// <summary>From the neck.</summary>
        Head = 3,

        /// <summary>From the left shoulder.</summary>
        LeftUpperArm = 4,

        /// <summary>From the left elbow, with the hand.</summary>
        LeftForearm = 5,

        /// <summary>From the right shoulder.</summary>
        RightUpperArm = 6,

        /// <summary>From the right elbow, with the hand.</summary>
        RightForearm = 7,

        /// <summary>From the left hip.</summary>
        LeftThigh = 8,

        /// <summary>From the left knee.</summary>
        LeftShin = 9,

        /// <summary>From the left ankle.</summary>
        LeftFoot = 10,

        /// <summary>From the right hip.</summary>
        RightThigh = 11,

        /// <summary>From the right knee.</summary>
        RightShin = 12,

        /// <summary>From the right ankle.</summary>
        RightFoot = 13,
    }
}
