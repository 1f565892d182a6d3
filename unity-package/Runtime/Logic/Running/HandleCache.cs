#nullable enable

namespace Detent.Running
{
    /// <summary>
    /// Finds things by key, and remembers their handles. After a rollback, or in another peer's world, a handle may
    /// name something else or nothing, so each is checked before it is trusted.
    /// </summary>
    internal sealed class HandleCache
    {
        private Body _body;
        private Collider _collider;
        private Joint _joint;
        private Field _field;
        private Character _character;
        private Vehicle _vehicle;
        private Ragdoll _ragdoll;
        private Clip _clip;

        public Body FindBody(World world, ulong key) =>
            _body = new Body(world, _body.Handle) is { IsValid: true } it && it.UserData == key
                ? it
                : world.FindBody(key);

        public Collider FindCollider(World world, ulong key) =>
            _collider = new Collider(world, _collider.Handle) is { IsValid: true } it && it.UserData == key
                ? it
                : world.FindCollider(key);

        public Joint FindJoint(World world, ulong key) =>
            _joint = new Joint(world, _joint.Handle) is { IsValid: true } it && it.UserData == key
                ? it
                : world.FindJoint(key);

        public Field FindField(World world, ulong key) =>
            _field = new Field(world, _field.Handle) is { IsValid: true } it && it.UserData == key
                ? it
                : world.FindField(key);

        public Character FindCharacter(World world, ulong key) =>
            _character = new Character(world, _character.Handle) is { IsValid: true } it && it.UserData == key
                ? it
                : world.FindCharacter(key);

        public Vehicle FindVehicle(World world, ulong key) =>
            _vehicle = new Vehicle(world, _vehicle.Handle) is { IsValid: true } it && it.UserData == key
                ? it
                : world.FindVehicle(key);

        public Ragdoll FindRagdoll(World world, ulong key) =>
            _ragdoll = new Ragdoll(world, _ragdoll.Handle) is { IsValid: true } it && it.UserData == key
                ? it
                : world.FindRagdoll(key);

        public Clip FindClip(World world, ulong key) =>
            _clip = new Clip(world, _clip.Handle) is { IsValid: true } it && it.GetDef().UserData == key
                ? it
                : world.FindClip(key);
    }
}
