namespace Detent.Baking
{
    /// <summary>One of an object's own axes, numbered as <c>CapsuleCollider.direction</c> is.</summary>
    public enum Axis
    {
        /// <summary>Right.</summary>
        X,

        /// <summary>Up.</summary>
        Y,

        /// <summary>Forward.</summary>
        Z,
    }
}
