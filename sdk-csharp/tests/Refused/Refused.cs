using Detent;

// Each line that ends with an error's number must fail to compile with that error, and no other line may fail.
internal static class Refused
{
    public static void Floats(Fix128 x, Vec3 v, Body body)
    {
        _ = new Vec3((Fix128)0.5f, 0, 0) * 2;
        _ = new Vec3(0.5f, 0, 0); // CS1503
        _ = new Vec3(0.5); // CS1503
        _ = x * 0.5; // CS0019
        _ = 0.5f + x; // CS0019
        _ = x < 0.5; // CS0019
        _ = x == 0.5f; // CS0019
        _ = v * 0.5f; // CS0019
        _ = Fix128.FromInt(0.5f); // CS1503
        _ = Shape.CreateSphere(0.5); // CS1503
        _ = new BodyDef { Mass = 0.5 }; // CS0266
        x = 0.5f; // CS0266
        x = ulong.MaxValue; // CS0266
        float single = x; // CS0266
        double wide = x; // CS0266
        long whole = x; // CS0266
        _ = (decimal)x; // CS0457
        body.Pose.Position = v; // CS1612
    }

    public static void Handles(World world, BodyHandle handle, Collider collider)
    {
        _ = new Body(world, handle);
        _ = new Body(world, collider); // CS1503
        _ = new JointDef { BodyA = collider }; // CS0029
    }

    public static void References(World world, Body body)
    {
        world.WriteGameData(body.Handle);
        world.WriteGameData(body); // CS8377
        body.WriteGameData((1, "text")); // CS8377
    }
}
