namespace Detent.Baking
{
    /// <summary>Turns a minute, in which Unity's users think of engines and wheels.</summary>
    public static class Rpm
    {
        /// <summary>Converts to the core's unit.</summary>
        public static Fix128 ToRadiansPerSecond(Fix128 rpm) => rpm * Fix128.Tau / 60;

        /// <summary>Converts from the core's unit.</summary>
        public static Fix128 FromRadiansPerSecond(Fix128 speed) => speed * 60 / Fix128.Tau;
    }
}
