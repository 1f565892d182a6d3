using Detent.Baking;
using UnityEngine;

namespace Detent.Unity
{
    /// <summary>Pulls towards its centre. A negative strength repels.</summary>
    [AddComponentMenu("Detent/Force Fields/Detent Point Field")]
    public sealed class DetentPointField : DetentRadialField
    {
        private protected override JsonObject DescribeType(Frame frame) => DescribeRadial("point", frame);
    }
}
